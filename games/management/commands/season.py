from random import Random
from typing import Any

from django.core.management.base import CommandParser

from games.management.base import HmfCommand, progress
from games.management.seasons import dice, read_schedule, standings_data, standings_text
from games.season.file_plans import file_plan
from games.season.pairing import field_sizes
from games.season.plan import Plan
from games.season.real_plans import real_plan
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.state import SeasonState, season_state
from games.services.leagues.create import create_league
from games.services.leagues.play import play_on
from games.services.writing import writing_for
from hmf.accounts.identity import local_player

_GAME_FIELDS = ("week", "playoff", "home", "away", "home_score", "away_score")


class Command(HmfCommand):
    help = "Play a season through to its champion, and save it as a league."
    uses_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("year", type=int)
        parser.add_argument("--schedule", metavar="FILE", help="play this file's games; otherwise they are generated")
        parser.add_argument("--seed", type=int, metavar="N", help="the same seed plays the same season")

    def handle(self, *args: Any, **options: Any) -> None:
        year, rng = options["year"], dice(options["seed"])
        if options["schedule"] is None:
            plan = real_plan(year, rng)
        else:
            plan = file_plan(read_schedule(options["schedule"], year), rng)
        state = _play(plan, rng)
        data = {
            "champion": state.champion,
            "standings": standings_data(state.standings),
            "games": [{name: getattr(fixture, name) for name in _GAME_FIELDS} for fixture in state.fixtures],
        }
        self.report(data, "\n\n".join([standings_text(state.standings), _playoffs_text(state)]))


def _play(plan: Plan, rng: Random) -> SeasonState:
    """An interrupted run saves nothing."""
    owner = local_player()
    games = sum(not game.playoff for game in plan.matchups) + max(sum(field_sizes(plan.layout)) - 1, 0)
    with writing_for(owner), progress(games, "game") as bar:
        season = latest_season(create_league(owner=owner, name=f"{plan.year} replay", plan=plan, rng=rng))
        play_on(owner=owner, season_id=season.pk, version=season.version, stretch="end", rng=rng, progress=bar.update)
    season.refresh_from_db()
    return season_state(season)


def _playoffs_text(state: SeasonState) -> str:
    lines = [
        f"{state.week_name(game.week)}: {game.away} {game.away_score}, {game.home} {game.home_score}"
        for game in state.fixtures
        if game.playoff
    ]
    return "\n".join([*lines, f"Champions: {state.clubs[state.champion].name}"])
