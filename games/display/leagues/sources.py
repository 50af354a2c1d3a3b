"""Where a season's schedule, rules and ratings come from, as its own pages say it."""

from collections import Counter

from games.display.depth_chart import borrowed_note
from games.display.house_rules import choice_name, season_rules_text
from games.engine.club import Club
from games.models import Season
from games.nfl.plans import GAMES_TO_BE_RATED
from games.nfl.teams import real_season, real_years
from games.season.playoffs.bracket import final_was_never_played
from games.season.standings import Record
from games.selectors.leagues.state import SeasonState
from games.words import counted, listed


def source_notes(state: SeasonState) -> dict[str, str]:
    """For a template."""
    return {
        "rules_text": _rules_text(state.season),
        "schedule_text": _schedule_text(state),
        "ratings_text": _ratings_text(state),
        "rosters_text": rosters_text(state),
    }


def rosters_text(state: SeasonState) -> str:
    """Empty unless some team has the real players of another year than its own."""
    notes = (borrowed_note(club, state.lineup(code)) for code, club in state.clubs.items())
    return next(filter(None, notes), "")


def _schedule_text(state: SeasonState) -> str:
    """Empty in a knockout, which has no schedule."""
    season = state.season
    if not state.last_regular_week:
        return ""
    if season.source == Season.Source.GENERATED:
        if season.real:
            return f"This schedule is generated: it is not the real one of {season.year}."
        return "This schedule is generated."
    text = "The schedule is from your file." if season.source == Season.Source.FILE else "The schedule is the real one."
    if season.scope.real_bracket:
        return f"{text} It was taken over in the playoffs, and keeps their real bracket."
    if season.scope.take_over_week > state.last_regular_week:
        return f"{text} It was taken over after the regular season, and its bracket is drawn from the standings here."
    if season.scope.take_over_week > 1:
        return f"{text} Real results stand before week {season.scope.take_over_week}."
    return text


def _rules_text(season: Season) -> str:
    text = f"{choice_name(season.rules)}."
    if final_was_never_played(season.layout) and season.scope.has_playoffs:
        text += " The two leagues' champions meet here in a final that was never played."
    if not season.rules.year_rules:
        return text
    if season.year and all(club.season in (None, season.year) for club in season.clubs):
        return f"{text} {season_rules_text(season.year)}"
    return f"{text} Each game is played under its home team's year, or today's rules if that team has none."


def _ratings_text(state: SeasonState) -> str:
    """For the season in progress, which has no whole record to rate a team by."""
    year, before = state.season.year, real_years()[-1]
    if not state.season.in_progress:
        return ""
    sources = Counter(_rated_by(club, state) for club in state.season.clubs)
    words = {
        "before": f"their {before} records and points (until they have played {GAMES_TO_BE_RATED} games in {year})",
        "so far": f"their real {year} records and points{_as_of(state)}",
        "own": "the figures given under Settings",
    }
    if len(sources) == 1:
        return f"Teams are rated by {words[next(iter(sources))]}."
    parts = [f"{counted(teams, 'team')} by {words[source]}" for source, teams in sources.most_common()]
    return f"Ratings: {listed(parts, last=', and ')}."


def _rated_by(club: Club, state: SeasonState) -> str:
    record = Record(club.wins, club.losses, club.ties)
    margins = _real_margins(club.code, state)[: club.games]
    if record == Record(sum(each > 0 for each in margins), sum(each < 0 for each in margins), margins.count(0)):
        return "so far"
    last = real_season(real_years()[-1])[club.code].club
    if record == Record(last.wins, last.losses, last.ties):
        return "before"
    scope = state.season.scope
    all_its_games_are_here = scope.first_week == 1 and not scope.last_week and not scope.alone
    return "own" if all_its_games_are_here else "so far"


def _real_margins(code: str, state: SeasonState) -> list[int]:
    margins = []
    for fixture in state.fixtures:
        if fixture.involves(code) and fixture.real_score and not fixture.playoff:
            away, home = fixture.real_score
            margins.append(home - away if fixture.home == code else away - home)
    return margins


def _as_of(state: SeasonState) -> str:
    """Ratings are fixed once the player has begun, however many real results come in later."""
    return " when this replay began" if state.started else " so far"
