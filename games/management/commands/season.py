from collections.abc import Iterator
from random import Random
from typing import Any

from django.core.management.base import CommandParser

from games.display.leagues.entries import award_entries, player_entries, record_entries
from games.errors import InputError
from games.management.base import HmfCommand, progress
from games.management.schedule_files import add_file_flags, check_no_file_flags, read_schedule
from games.management.seasons import add_move_flag, add_rules_flag, dice
from games.management.standings import standings_data, standings_text
from games.models import Fixture, League
from games.nfl.plans import real_plan
from games.nfl.what_if import with_moves
from games.readers.plans import file_plan
from games.season.history.players import games_that_count
from games.season.plan import HouseRules, Plan, Scope
from games.season.playoffs.pairing import field_sizes
from games.selectors.leagues.history import history_so_far
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.offseason import next_plan
from games.selectors.leagues.players import player_book_so_far
from games.selectors.leagues.state import SeasonState, season_state
from games.services.leagues.create import create_league, start_next_season
from games.services.leagues.play import play_on
from games.services.leagues.players.offseason import finish_offseason
from games.services.writing import writing_for
from hmf.accounts.identity import local_player

_MOST_YEARS = 200
_GAME_FIELDS = ("week", "playoff", "home", "away", "home_score", "away_score")
_PLAYER_FIELDS = (
    *("name", "team", "passing_touchdowns", "rushing_touchdowns", "receiving_touchdowns"),
    *("field_goals", "sacks", "interceptions", "position", "pass_attempts", "completions", "passing_yards"),
    *("interceptions_thrown", "carries", "rushing_yards", "catches", "receiving_yards", "age", "worth"),
)
_BOX_FIELDS = (
    *("pass_attempts", "completions", "passing_yards", "interceptions_thrown"),
    *("sacks_taken", "carries", "rushing_yards"),
)


class Command(HmfCommand):
    help = "Play a season through to its champion, and save it as a league."
    uses_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("year", type=int)
        parser.add_argument("--schedule", metavar="FILE", help="play this file's games; otherwise they are generated")
        parser.add_argument("--seed", type=int, metavar="N", help="the same seed plays the same season")
        parser.add_argument("--years", type=int, default=1, metavar="N", help="play N seasons, with offseasons between")
        add_rules_flag(parser)
        add_move_flag(parser)
        add_file_flags(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        year, rng = options["year"], dice(options["seed"])
        if not 1 <= options["years"] <= _MOST_YEARS:
            raise InputError(f"--years must be from 1 to {_MOST_YEARS}.")
        if options["schedule"] is None:
            check_no_file_flags(options)
            plan = real_plan(year, rng)
        else:
            plan = file_plan(read_schedule(options["schedule"], year, options), rng)
        seasons, texts = [], []
        for state in _play(with_moves(plan, options["move"]), options["rules"], options["years"], rng):
            seasons.append(_season_data(state))
            heading = [str(state.season)] if options["years"] > 1 else []
            texts += [*heading, standings_text(state.standings), _playoffs_text(state)]
        self.report(seasons[0] | ({"later": seasons[1:]} if options["years"] > 1 else {}), "\n\n".join(texts))


def _play(plan: Plan, rules: HouseRules, years: int, rng: Random) -> Iterator[SeasonState]:
    """Each season, as it ends. An interrupted run saves nothing."""
    owner = local_player()
    games = sum(not game.playoff for game in plan.matchups) + max(sum(field_sizes(plan.layout)) - 1, 0)
    with writing_for(owner), progress(years * games, "game") as bar:
        league = create_league(owner=owner, name=f"{plan.year} replay", plan=plan, rules=rules, rng=rng)
        for year in range(years):
            if year:
                _start_the_next(league, rng)
            season = latest_season(league)
            play_on(
                owner=owner, season_id=season.pk, version=season.version, stretch="end", rng=rng, progress=bar.update
            )
            season.refresh_from_db()
            yield season_state(season)


def _start_the_next(league: League, rng: Random) -> None:
    finish_offseason(owner=league.owner, season_id=latest_season(league).pk, rng=rng)
    season = latest_season(league)
    plan = next_plan(season_state(season), "offseason", rng)
    on: dict[str, Any] = {"owner": league.owner, "season_id": season.pk, "version": season.version}
    start_next_season(**on, plan=plan, scope=Scope(), after_offseason=True, rng=rng)
    league.refresh_from_db()


def _season_data(state: SeasonState) -> dict[str, Any]:
    league = state.season.league
    return {
        "champion": state.champion,
        "standings": standings_data(state.standings),
        "games": [_game_data(fixture) for fixture in state.fixtures],
        "players": [
            {name: entry[name] for name in _PLAYER_FIELDS}
            for entry in player_entries(state, games_that_count(state.appearances))
        ],
        "awards": list(award_entries(state)),
        "records": list(record_entries(history_so_far(league, state), player_book_so_far(league, state))),
    }


def _game_data(fixture: Fixture) -> dict[str, Any]:
    digest = fixture.digest
    assert digest
    assert digest.teams
    box = {}
    for side, figures in zip(("away", "home"), digest.teams, strict=True):
        box[side] = {name: getattr(figures, name) for name in _BOX_FIELDS}
    told = {"overtime": digest.overtime, "headline": digest.headline, "box": box}
    return {name: getattr(fixture, name) for name in _GAME_FIELDS} | told


def _playoffs_text(state: SeasonState) -> str:
    lines = [
        f"{state.week_name(game.week)}: {game.away} {game.away_score}, {game.home} {game.home_score}"
        for game in state.fixtures
        if game.playoff
    ]
    return "\n".join([*lines, f"Champions: {state.clubs[state.champion].name}"])
