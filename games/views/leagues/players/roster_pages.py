"""A season's rosters: to read, and for those who run a team to change."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from msgspec.structs import replace

from games.display.depth_chart import ROLE_NAMES, borrowed_note, depth_chart
from games.display.leagues.dynasty.trades import wins_in_words
from games.display.leagues.sources import rosters_text
from games.display.stars import Rated, rated
from games.engine.club import Club
from games.season.players.roster_lines import SCORING_ROLES
from games.selectors.leagues.roster_sources import invented_teams, league_roster, teams_without_real_rosters
from games.services.leagues.players import roster_changes as services
from games.telling.stored.roster import Player, Role
from games.views.caching import private_form
from games.views.edits import Edit
from games.views.leagues.actions import LeagueAction, league_action
from games.views.leagues.visit import Visit, league_page, visit_to
from games.views.roster_form import RosterEditor
from games.views.shortcuts import player_or_404
from hmf.shortcuts import UNPROCESSABLE, posted

_SHOWN_ROLES: tuple[Role, ...] = ("coach", "passer", "rusher", "receiver")


@league_page
def rosters(visit: Visit) -> HttpResponse:
    rows = []
    for code, team in sorted(visit.teams.items(), key=lambda entry: entry[1].name.casefold()):
        chart = depth_chart(league_roster(visit.state, code))
        first = [_linked(visit, chart[role][0].player) if role in chart else None for role in _SHOWN_ROLES]
        rows.append((team, first, visit.url("league-roster", team=team.club.franchise)))
    return visit.render("rosters.html", "league-rosters", {"rows": rows} | roster_notices(visit))


@league_page
def roster(visit: Visit) -> HttpResponse:
    club = club_asked_for(visit)
    chart = {
        ROLE_NAMES[role]: (role in SCORING_ROLES, [(_linked(visit, each.player), each) for each in places])
        for role, places in depth_chart(league_roster(visit.state, club.code)).items()
    }
    gained = club.strength - replace(club, shift=(0, 0)).strength
    context = {
        "team": visit.teams[club.code],
        "chart": chart,
        "borrowed": borrowed_note(club, visit.state.lineup(club.code)),
        "shift": gained and wins_in_words(gained, visit.season.rules),
        "edit_url": _may_edit(visit, club) and visit.url("league-edit-roster", team=club.franchise),
        "colours_url": _may_edit(visit, club) and visit.url("league-colours", team=club.franchise),
    }
    return visit.render("roster.html", "league-rosters", context)


@private_form
def edit_roster(request: HttpRequest, pk: str) -> HttpResponse:
    visit = visit_to(request, pk=pk)
    if "team" not in request.GET:
        return redirect(visit.url("league-rosters"))
    club = club_asked_for(visit)
    back = visit.url("league-roster", team=club.franchise)
    if not _may_edit(visit, club):
        messages.error(request, services.NOT_YOURS)
        return redirect(back)
    on: dict[str, Any] = {"owner": player_or_404(request), "season_id": visit.season.pk, "team": club.code}
    editor = RosterEditor(
        club,
        visit.state.lineup(club.code),
        Edit(posted(request), visit.season, lambda season: (season.number, season.lineups.get(club.code))),
        save=lambda lines: services.set_roster(**on, lines=lines),
        make_up=lambda: services.make_up_rosters(**on),
        use_real=lambda: services.use_real_rosters(**on),
    )
    if request.method == "POST" and editor.act(request):
        return redirect(back)
    context = {
        "editor": editor,
        "team": visit.teams[club.code],
        "back": back,
    }
    return visit.render("edit_roster.html", "league-rosters", context, UNPROCESSABLE if editor.was_refused else 200)


@league_action
def fill_rosters(action: LeagueAction) -> HttpResponse:
    """Real players for the real teams that have none, or made-up ones for the invented teams."""
    if action.request.POST.get("players") == "real":
        services.use_real_rosters(**action.on)
    else:
        services.make_up_rosters(**action.on)
    messages.success(action.request, "The rosters are saved. They count from each team's next game.")
    return redirect("league-rosters", action.league.pk)


def roster_notices(visit: Visit) -> dict[str, Any]:
    """What a page about players should say of the season's rosters, and offer to do about them."""
    state = visit.state
    notices: dict[str, Any] = {"borrowed": rosters_text(state)}
    if visit.can_play:
        notices["lacking_real"] = len(teams_without_real_rosters(state))
        notices["lacking_made_up"] = len(invented_teams(state))
    return notices


def club_asked_for(visit: Visit) -> Club:
    for club in visit.season.clubs:
        if club.franchise == visit.request.GET.get("team"):
            return club
    raise Http404


def _may_edit(visit: Visit, club: Club) -> bool:
    return visit.is_latest and visit.role.may_edit_team(club.franchise)


def _linked(visit: Visit, player: Player) -> Rated:
    """A coach has no figures, and so no page."""
    plays = any(share.role != "coach" for share in player.shares)
    return rated(player, visit.url("league-player", player=player.id) if plays else "")
