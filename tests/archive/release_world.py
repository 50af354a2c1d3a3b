"""What a release's files hold: `build_world`, and one of everything else that can be stored."""

from datetime import UTC, datetime
from random import Random
from unittest import mock

from msgspec.structs import replace

from games.models import Slate
from games.nfl.teams import team_seasons
from games.season.changes import LeagueChanges
from games.season.league import Division, Layout
from games.season.plan import TRUE_TO_LIFE, Plan, Scope
from games.season.players.roster_lines import RosterLine
from games.season.schedules import fair_schedule
from games.selectors.leagues.offseason import next_plan
from games.selectors.leagues.roster_sources import league_roster
from games.services import card_challenges
from games.services.daily import start_daily
from games.services.friends.deadlines import set_deadline
from games.services.friends.watching import set_game_live, set_slate_live
from games.services.games import start_quick_game
from games.services.leagues.create import start_next_season
from games.services.leagues.players import offseason
from games.services.leagues.players.roster_changes import set_roster
from games.services.teams import set_team_roster
from tests import friend_factories as friends
from tests.archive.world import build_world, play_slate
from tests.factories import UserFactory
from tests.league_factories import (
    acting_on,
    make_league,
    make_real_league,
    move_player,
    play,
    roll,
    small_plan,
    state_of,
    take_a_turn,
)

# The files must open alike on any day, so the daily card's is long over and the deadline far off.
LONG_AGO, FAR_OFF = datetime(2025, 9, 4, 12, tzinfo=UTC), datetime(2099, 9, 4, 12, tzinfo=UTC)
ROSTER = [
    RosterLine("passer", "No. 12", "QB"),
    RosterLine("rusher", "No. 34", "RB"),
    RosterLine("receiver", "No. 80", "WR"),
    RosterLine("kicker", "No. 3", "K"),
]


def build_release_world(owner):
    build_world(owner)
    set_team_roster(owner=owner, team_id=owner.teams.get().pk, lines=ROSTER)
    game = roll(start_quick_game(owner=owner, rules=TRUE_TO_LIFE), "highlight")
    set_game_live(player=owner, game=game, live=True)
    play(make_real_league(1985, owner=owner, name="1985", rules=TRUE_TO_LIFE, scope=Scope(last_week=2)), "week")
    friend = UserFactory(username="friend")
    _add_cards(owner, friend)
    _add_dynasty(owner)
    _add_friends(owner, friend)


def _add_cards(owner, friend):
    with mock.patch("django.utils.timezone.now", return_value=LONG_AGO):
        daily = start_daily(owner=owner)
    play_slate(daily)
    card_challenges.set_challenge_open(owner=owner, slate=daily, offered=True)
    theirs = play_slate(card_challenges.accept_challenge(owner=friend, original=Slate.objects.get(pk=daily.pk)), 5)
    set_slate_live(player=friend, slate=theirs, live=True)


def _add_dynasty(owner):
    """Its second season is over, with the offseason open and a change to the league waiting."""
    clubs = tuple(team_seasons()[key].club for key in ("1972-MIA", "1985-CHI", "2007-NE", "2024-KC"))
    layout = Layout((Division("League", "League", tuple(club.code for club in clubs)),), 3, 2)
    plan = Plan(clubs=clubs, layout=layout, matchups=tuple(fair_schedule(layout, Random(1))))
    league = make_league(plan, owner=owner, name="Dynasty", rules=TRUE_TO_LIFE, scope=Scope(team="CHI"))
    set_roster(**acting_on(league), team="MIA", lines=ROSTER)
    move_player(league, league_roster(state_of(league), "NE")[1].id, "NE", "KC")
    _finish_and_choose(league)
    offseason.finish_offseason(**acting_on(league))
    state = state_of(league)
    plan = next_plan(state, "offseason", Random(2))
    start_next_season(
        **acting_on(league), version=state.season.version, plan=plan, scope=Scope(team="CHI"), after_offseason=True
    )
    _finish_and_choose(league)
    season = state_of(league).season
    moved = (replace(season.clubs[0], city="Riverton"), *season.clubs[1:])
    changes = LeagueChanges(clubs=moved, layout=season.layout)
    offseason.set_changes(**acting_on(league), version=season.version, changes=changes)


def _finish_and_choose(league):
    play(league)
    offseason.open_offseason(**acting_on(league))
    take_a_turn(league, league.owner, "CHI")


def _add_friends(owner, friend):
    friends.play_out(friends.make_challenge(owner, friend))
    friends.next_move(friends.make_challenge(owner, friend))
    league = make_league(small_plan(), owner=owner, name="Friends")
    friends.add_manager(league, "HER", friend, name="Bobcat")
    friends.invite(league, "BAD")
    play(league, "week")
    set_deadline(owner=owner, league_id=league.pk, deadline=FAR_OFF, days_per_week=7)
