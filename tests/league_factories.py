"""Small leagues for tests, and short ways to play them."""

from random import Random

from msgspec.structs import replace

from games.engine.club import Club
from games.models import Game, Scoresheet
from games.nfl.plans import real_plan
from games.season.league import Division, Layout
from games.season.offseason.book import on_offer
from games.season.offseason.facts import KEPT
from games.season.plan import Plan, Scope
from games.season.schedules import fair_schedule
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.state import season_state
from games.services.leagues.create import create_league, start_next_season
from games.services.leagues.play import play_on, type_scores, watch_fixture
from games.services.leagues.players.offseason import take_turn
from games.services.leagues.players.trades import propose_trade
from games.services.play import act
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
    type_scores(**acting_on(league), scores={fixture.pk: score}, replacing=[fixture.pk], play_others=True)
    return state_of(league)


def watch(league, fixture):
    """Kick a fixture off, and give its game."""
    return Game.objects.get(pk=watch_fixture(**acting_on(league), fixture_id=fixture.pk))


def roll(game, action="roll", dice=""):
    version = Scoresheet.objects.get(game=game).version
    return act(owner=game.owner, pk=game.pk, version=version, action=action, dice=dice)


def next_season(league, plan=None, scope=None):
    season = latest_season(league)
    plan, scope = plan or small_plan(), scope or Scope()
    start_next_season(**acting_on(league), version=season.version, plan=plan, scope=scope)
    return state_of(league)


def with_real_scores(plan, weeks=99):
    """In reality, the visitors won each game of the first weeks 20-10."""
    games = (replace(game, away_score=20, home_score=10) if game.week <= weeks else game for game in plan.matchups)
    return replace(plan, matchups=tuple(games))


def nflverse_file(year, weeks):
    """A schedule in nflverse's form, with `with_real_scores` so far."""
    games = with_real_scores(real_plan(year, Random(1)), weeks).matchups
    rows = (
        f"{year}_{game.week:02}_{game.away}_{game.home},{year},REG,{game.week},{game.away},{game.away_score or ''},"
        f"{game.home},{game.home_score or ''},Home\n"
        for game in games
    )
    return (
        "game_id,season,game_type,week,away_team,away_score,home_team,home_score,location\n" + "".join(rows)
    ).encode()


def move_player(league, player_id, team, to_team):
    on = {"player": league.owner, "season_id": latest_season(league).pk}
    return propose_trade(**on, teams=(team, to_team), sent=([player_id], []), forcing=True)


def take_a_turn(league, player, code):
    """It chooses the first that are on offer."""
    season = latest_season(league)
    team, step = season.offseason.team(code), season.offseason.turns[code]
    chosen = [each.id for each in on_offer(season.offseason, team, step)][: KEPT if step == "keep" else 1]
    take_turn(player=player, season_id=season.pk, steps_taken=team.steps_taken, chosen=chosen)
    return chosen
