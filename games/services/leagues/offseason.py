"""A league's offseason, and the changes that wait for its next season.

Each step is taken only if it has not been yet, so dice are rolled once and a repeat changes nothing.
"""

from msgspec.structs import replace

from games import access
from games.errors import InputError
from games.models import Season
from games.season.changes import LeagueChanges
from games.season.offseason import departures, drafting
from games.season.offseason.facts import Offseason, TeamChoices
from games.selectors.leagues.offseason import team_to_choose_for
from games.selectors.leagues.roster_sources import league_roster, teams_without_real_rosters
from games.selectors.leagues.state import SeasonState
from games.services import writing
from games.services.invitations import withdraw
from games.services.leagues.changing import changing, changing_as_member
from games.services.leagues.log import write_log
from games.services.leagues.roster_changes import give_real_rosters
from games.services.leagues.season_edit import SeasonEdit
from games.telling.stored.roster import Roster
from games.words import listed, the_capital
from hmf.accounts.models import User


def open_offseason(*, owner: User, season_id: str) -> None:
    """Roll for retirements and departures. From here on the season's results stand."""
    with changing(owner, season_id) as edit:
        _opened(edit, owner)


def choose(*, player: User, season_id: str, choices: TeamChoices) -> None:
    """For the player's own team. They may change their mind until the draft."""
    with changing_as_member(player, season_id) as edit:
        season = edit.season
        code = team_to_choose_for(season, access.league_role(player, season.league))
        if not code:
            raise InputError("You have no team to choose for in this offseason.")
        if not season.offseason:
            raise InputError("The offseason has not been opened yet, so there is nothing to choose.")
        teams, place = list(season.offseason.teams), season.offseason.place_of(code)
        if choices in (teams[place].choices, teams[place].played) and season.offseason.drafted:
            return
        if season.offseason.drafted:
            raise InputError("The draft has been held, and its dice stand. These choices came too late.")
        teams[place] = replace(teams[place], choices=choices)
        season.offseason = replace(season.offseason, teams=tuple(teams))


def hold_draft(*, owner: User, season_id: str) -> None:
    """Roll all that is left of the offseason. The book chooses for whoever has not."""
    with changing(owner, season_id) as edit:
        state, league = edit.state, edit.season.league
        offseason = _opened(edit, owner)
        if offseason.drafted:
            return
        rng, matchup = writing.server_dice(), edit.season.rules.matchup
        edit.season.offseason = drafting.hold_draft(offseason, _rosters(state), rng, matchup=matchup)
        managers = access.managers_of(league)
        silent = [state.clubs[team.code] for team in offseason.teams if not team.choices]
        names = [club.nickname for club in silent if club.franchise in managers]
        by_the_book = f" The book chose for the {listed(names, ' and the ')}." if names else ""
        write_log(league, owner, [f"held the draft after {edit.season.label}.{by_the_book}"])


def set_changes(*, owner: User, season_id: str, version: int, changes: LeagueChanges | None) -> None:
    """They take effect when the next season starts. None withdraws them."""
    with changing(owner, season_id, version) as edit:
        season = edit.season
        _check_finished(season)
        if changes != season.changes:
            deed = "changed the league for next season." if changes else "withdrew the changes for next season."
            write_log(season.league, owner, [deed])
        season.changes = changes
        managers = access.managers_of(season.league)
        for club in season.clubs:
            if club.franchise in managers and club.franchise in season.retiring:
                raise InputError(
                    f"{the_capital(club.name)} have a manager. Free the team under Managers before it retires."
                )
        withdraw(season.league.invitations.filter(franchise__in=season.retiring))


def _opened(edit: SeasonEdit, owner: User) -> Offseason:
    state, season = edit.state, edit.season
    if not season.offseason:
        _check_finished(season)
        give_real_rosters(edit, teams_without_real_rosters(state))  # or all of their men would be made up
        order = departures.draft_order(state.clubs, state.standings, state.matchups, state.results.completed)
        season.offseason = departures.open_offseason(
            order=[state.clubs[code] for code in order],
            standings=state.standings,
            rosters=_rosters(state),
            matchup=season.rules.matchup,
            rng=writing.server_dice(),
        )
        write_log(season.league, owner, [f"opened the offseason after {season.label}."])
    return season.offseason


def _rosters(state: SeasonState) -> dict[str, Roster]:
    return {code: league_roster(state, code) for code in state.clubs}


def _check_finished(season: Season) -> None:
    if not season.finished:
        raise InputError("This season is still under way. Finish it first.")
