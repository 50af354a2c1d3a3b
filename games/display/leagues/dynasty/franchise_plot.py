"""A franchise's seasons as bars above and below an even record, in inline SVG."""

from collections.abc import Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.season.history.totals import Campaign
from games.words import counted

_STEP, _BAR = 10, 8  # across, for each season
_MIDDLE, _REACH = 30, 28  # down to an even record, and from there to a perfect one
_LEAST_SEASONS = 10  # room is left for these, so that a young league's bars are not stretched


def seasons_plot(campaigns: Sequence[Campaign], seasons: range) -> SafeString:
    """`seasons` are the numbers of those to show. A season that the team sat out leaves a gap."""
    shown = [each for each in campaigns if each.season in seasons]
    winning = sum(each.record.wins > each.record.losses for each in shown)
    titles = sum(each.champion for each in shown)
    width = _STEP * max(len(seasons), _LEAST_SEASONS)
    return format_html(
        '<svg class="seasons-plot" viewBox="0 0 {} {}" preserveAspectRatio="none" role="img" aria-label="{}">'
        '<path d="M0 {}h{}"/>{}</svg>',
        width,
        2 * _MIDDLE,
        f"{counted(winning, 'winning season')} in {len(shown)}, with {counted(titles, 'title')}",
        _MIDDLE,
        width,
        format_html_join(
            "",
            '<rect class="{}" x="{}" y="{}" width="{}" height="{}"><title>{}</title></rect>',
            (_bar(each, seasons.index(each.season)) for each in shown),
        ),
    )


def _bar(campaign: Campaign, place: int) -> tuple[str, int, int, int, int, str]:
    record = campaign.record
    rise = round(_REACH * (record.wins - record.losses) / max(record.games, 1))
    kind, ending = "", ""
    if campaign.champion:
        kind, ending = "title", ", champions"
    elif campaign.playoffs:
        kind, ending = "playoffs", ", playoffs"
    top = _MIDDLE - 1 - max(rise, 0)
    return kind, _STEP * place + 1, top, _BAR, abs(rise) + 2, f"{campaign.label}: {record}{ending}"
