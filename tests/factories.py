from random import Random

import factory

from games.engine import Setup, play_out, replay
from games.engine.club import Club
from games.models import Game, Team
from games.nfl.teams import team_seasons
from games.services.games import build_game, insert_games, write_result
from games.services.teams import save_team
from games.telling.stored.roster import Lineup, Player, Share
from hmf.accounts.identity import local_player
from hmf.accounts.models import User

# The rulebook's sample game, which the home favorite loses 13-17.
SAMPLE = "21 15 56 25 41 36 15 46 56 45 45 31 54 64 42 41 62 46 go 24 25 46".split()  # noqa: SIM905


def real(key):
    return team_seasons()[key].club


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"member{number}")
    password = factory.django.Password("a long pass phrase")


class ClubFactory(factory.Factory):
    class Meta:
        model = Club

    code = factory.Sequence(lambda number: f"T{number}")
    nickname = factory.Sequence(lambda number: f"Otters{number}")
    city = "Riverton"
    wins = 8
    losses = 8


class TeamFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Team

    owner = factory.LazyFunction(local_player)
    club = factory.SubFactory(ClubFactory)


def club_with_a_star(name, **facts):
    """A team of the local player's own, whose one player throws and kicks."""
    lineup = Lineup(roster=(Player("star", name, "QB", (Share("passer"), Share("kicker"))),))
    return save_team(owner=local_player(), club=ClubFactory(**facts), lineup=lineup).club


class GameFactory(factory.Factory):
    """A saved game after `inputs`. With `finished`, seeded dice play it to the end."""

    class Meta:
        model = Game

    owner = factory.LazyFunction(local_player)
    away = factory.LazyFunction(lambda: real("2004-ATL"))
    home = factory.LazyFunction(lambda: real("2004-PHI"))
    setup = Setup(1, "favored")
    coached = (True, True)

    @classmethod
    def _create(cls, model_class, inputs=(), finished=False, **options):
        game = build_game(**options)
        state = replay(game.scoresheet.setup, inputs).state
        state, rest = play_out(state, Random(7)) if finished else (state, [])
        game.scoresheet.inputs, game.scoresheet.seed = (*inputs, *rest), 1
        if state.over:
            write_result(game)
        insert_games([game])
        return game
