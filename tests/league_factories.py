"""Small leagues for tests, and short ways to play them."""

from random import Random

from games.engine.club import Club
from games.season.league import Division, Layout
from games.season.plan import Plan
from games.season.real_plans import real_plan
from games.season.schedules import fair_schedule
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.state import season_state
from games.services.leagues.create import create_league
from games.services.leagues.play import play_on, type_score
from hmf.accounts.identity import local_player

NICKNAMES = ("Otters", "Herons", "Badgers", "Foxes", "Moose", "Pike", "Wrens", "Yaks")


def small_plan(teams=4, games=3, playoff_teams=2):
    """One division, whose first team is the strongest. Codes are OTT, HER, BAD, FOX and so on."""
    clubs = tuple(
        Club(code=name[:3].upper(), city="Riverton", nickname=name, wins=12 - place, losses=4 + place)
        for place, name in enumerate(NICKNAMES[:teams])
    )
    layout = Layout((Division("League", "League", tuple(club.code for club in clubs)),), games, playoff_teams)
    return Plan(clubs=clubs, layout=layout, matchups=tuple(fair_schedule(layout, Random(1))))


def make_league(plan=None, *, owner=None, name="River League", **options):
    return create_league(owner=owner or local_player(), name=name, plan=plan or small_plan(), **options)


def make_real_league(year=2024, **options):
    return make_league(real_plan(year, Random(year)), **options)


def state_of(league):
    return season_state(latest_season(league))


def acting_on(league):
    """The arguments that every service of a season takes."""
    return {"owner": league.owner, "season_id": latest_season(league).pk}


def play(league, stretch="end"):
    play_on(**acting_on(league), version=latest_season(league).version, stretch=stretch)
    return state_of(league)


def type_in(league, fixture, score):
    type_score(**acting_on(league), fixture_id=fixture.pk, score=score)
    return state_of(league)
