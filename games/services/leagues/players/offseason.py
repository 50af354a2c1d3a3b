"""A league's offseason, and the changes that wait for its next season.

The computer's teams take their turns as soon as they can, so a stored offseason is over or waits for a player.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games import access
from games.errors import InputError
from games.models import Season
from games.nfl.careers import class_after, with_peak
from games.season.changes import LeagueChanges
from games.season.offseason import opening, turns
from games.season.offseason.closing import close
from games.season.offseason.facts import Offseason, TeamOffseason
from games.season.offseason.strength import strength_of
from games.selectors.leagues.offseason import joining_rosters, players_teams, team_to_choose_for
from games.selectors.leagues.roster_sources import league_roster, teams_without_real_rosters
from games.services import writing
from games.services.invitations import withdraw
from games.services.leagues.changing import changing, changing_as_member
from games.services.leagues.log import write_log
from games.services.leagues.players.roster_changes import give_real_rosters
from games.services.leagues.season_edit import SeasonEdit
from games.words import listed, the_capital
from hmf.accounts.models import User


def open_offseason(*, owner: User, season_id: str) -> None:
    """Everyone is a year older, and some retire. From here on the season's results stand."""
    rng = writing.server_dice()
    with changing(owner, season_id) as edit:
        _go_on(edit, _opened(edit, owner, rng), rng)


def take_turn(
    *, player: User, season_id: str, steps_taken: int, chosen: Sequence[str], accepting: bool = False
) -> None:
    """For the player's own team. `steps_taken` says which turn is meant, so that a repeat does not take the next."""
    with changing_as_member(player, season_id) as edit:
        season, offseason = edit.season, edit.season.offseason
        code = team_to_choose_for(season, access.league_role(player, season.league))
        if not code or not offseason:
            raise InputError("You have no turn to take in this offseason.")
        if offseason.drafted or offseason.team(code).steps_taken > steps_taken:
            raise InputError("That turn has been taken already.")
        if code not in offseason.turns or offseason.team(code).steps_taken < steps_taken:
            raise InputError("It is not your turn yet.")
        _go_on(edit, turns.take_turn(offseason, code, chosen, accepting=accepting), writing.server_dice())


def skip_turns(*, owner: User, season_id: str, version: int) -> None:
    """The book takes one turn for each team that is being waited for."""
    rng = writing.server_dice()
    with changing(owner, season_id, version) as edit:
        offseason = _opened(edit, owner, rng)
        waited_for = list(offseason.turns)
        for code in waited_for:
            offseason = turns.by_the_book(offseason, code, rng)
        _log_the_books_choices(edit, owner, "moved the offseason on.", waited_for)
        _go_on(edit, offseason, rng)


def finish_offseason(*, owner: User, season_id: str, rng: Random | None = None) -> None:
    """The book takes every turn that is left."""
    rng = rng or writing.server_dice()
    with changing(owner, season_id) as edit:
        offseason = _opened(edit, owner, rng)
        if not offseason.drafted:
            unfinished = [team.code for team in offseason.teams if not team.has_signed]
            _log_the_books_choices(edit, owner, f"finished the offseason after {edit.season.label}.", unfinished)
            _go_on(edit, turns.until_a_players_turn(offseason, (), rng), rng)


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
        if season.offseason and season.offseason.turns:
            rng = writing.server_dice()
            _go_on(edit, _with_those_joining(edit, season.offseason, rng), rng)


def _opened(edit: SeasonEdit, owner: User, rng: Random) -> Offseason:
    state, season = edit.state, edit.season
    if season.offseason and not season.offseason.is_half_rolled:
        return season.offseason
    if season.offseason:
        teams: Sequence[TeamOffseason] = season.offseason.teams
    else:
        _check_finished(season)
        give_real_rosters(edit, teams_without_real_rosters(state))  # or all of their players would be made up
        completed, matchup = state.results.completed, season.rules.matchup
        teams = opening.in_draft_order(state.clubs, state.standings, state.matchups, completed, matchup)
        write_log(season.league, owner, [f"opened the offseason after {season.label}."])
    rosters = {code: tuple(map(with_peak, league_roster(state, code))) for code in state.clubs}
    rookies = class_after(season.year, list(rosters.values()), rng)
    return _with_those_joining(edit, opening.open_offseason(teams, rosters, rookies, players_teams(season), rng), rng)


def _with_those_joining(edit: SeasonEdit, offseason: Offseason, rng: Random) -> Offseason:
    """The teams that the waiting changes add, and no others."""
    joining = joining_rosters(edit.season)
    wanted = {(club.code, club.franchise) for club in joining}
    staying = tuple(
        team for team in offseason.teams if not team.joining or (team.code, team.joining.franchise) in wanted
    )
    offseason = replace(offseason, teams=staying)
    for club, roster in joining.items():
        if all(team.code != club.code for team in staying):
            before = strength_of(club, matchup=edit.season.rules.matchup)
            team = TeamOffseason(
                code=club.code, before=before, form=0, roster=tuple(map(with_peak, roster)), joining=club
            )
            offseason = opening.with_newcomer(offseason, team, rng)
    return offseason


def _go_on(edit: SeasonEdit, offseason: Offseason, rng: Random) -> None:
    season = edit.season
    offseason = turns.until_a_players_turn(offseason, players_teams(season), rng)
    if not offseason.turns and not offseason.drafted:
        offseason = close(offseason, rng, matchup=season.rules.matchup)
    season.offseason = offseason


def _log_the_books_choices(edit: SeasonEdit, owner: User, deed: str, teams: Sequence[str]) -> None:
    managers = access.managers_of(edit.season.league)
    names = [club.nickname for club in edit.season.clubs if club.code in teams and club.franchise in managers]
    write_log(
        edit.season.league, owner, [f"{deed} The book chose for the {listed(names, ' and the ')}." if names else deed]
    )


def _check_finished(season: Season) -> None:
    if not season.finished:
        raise InputError("This season is still under way. Finish it first.")
