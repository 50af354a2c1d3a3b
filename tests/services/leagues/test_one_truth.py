"""Four people do anything to one league, in any order, and after each step it must still agree with itself."""

from contextlib import suppress
from datetime import timedelta
from io import BytesIO
from random import Random

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from msgspec.structs import replace

from games import access
from games.errors import InputError, StaleVersionError
from games.models import Game, League
from games.season.changes import LeagueChanges
from games.season.plan import Scope
from games.selectors.leagues.offseason import next_plan
from games.selectors.leagues.roster_sources import league_roster
from games.services.friends import deadlines, members
from games.services.friends.parting import part_with_friends
from games.services.leagues import manage, play, take_back
from games.services.leagues.create import start_next_season
from games.services.leagues.players import offseason, roster_changes, trades
from games.services.leagues.rebuild import rebuild_league
from games.services.transfer.archive import check_export
from hmf.accounts.services import keep_guests_things
from tests.archive.world import exported
from tests.factories import UserFactory
from tests.friend_factories import add_manager, let_deadline_pass, press
from tests.league_factories import make_league, move_player, small_plan, state_of, take_a_turn
from tests.site.people import signed_in

PICK = st.integers(0, 11)  # stands for one of whatever there is to choose from


def pick(things, number):
    things = list(things)
    if not things:
        raise InputError("There is nothing to choose from.")
    return things[number % len(things)]


def step(**strategies):
    """A rule. The league may refuse it with a reason, but nothing else may go wrong."""

    def decorate(action):
        def attempt(self, **drawn):
            with suppress(InputError, StaleVersionError):
                action(self, **drawn)
            self.read_league()

        attempt.__name__ = action.__name__
        return rule(**strategies)(attempt)

    return decorate


class LeagueWithFriends(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.savepoint, self.league = transaction.savepoint(), None

    @initialize(others=st.sampled_from(["by-hand", "automatic"]), friends=st.sampled_from([1, 2, 0]), weeks=PICK)
    def start(self, others, friends, weeks):
        self.people = [UserFactory() for _ in range(4)]
        self.league = make_league(small_plan(), owner=self.people[0], scope=Scope(team="OTT", others=others))
        for person, code in zip(self.people[1 : friends + 1], ("HER", "BAD"), strict=False):
            add_manager(self.league, code, person)
        self.read_league()
        roster_changes.make_up_rosters(**self.on)
        for _ in range(weeks % 5):
            play.play_on(**self.on, version=state_of(self.league).season.version, stretch="week")
        self.read_league()
        self.deadline, self.furthest = None, self.place

    def read_league(self):
        self.league = League.objects.get(pk=self.league.pk)
        self.state = state_of(self.league)
        self.season = self.state.season
        self.place = (self.season.number, self.state.week)
        self.in_league = {"owner": self.league.owner, "league_id": self.league.pk}
        self.on = {"owner": self.league.owner, "season_id": self.season.pk}
        self.as_seen = {**self.on, "version": self.season.version}

    def finish_the_season(self):
        if not self.season.finished:
            play.play_on(**self.as_seen, stretch="end")
            self.read_league()

    def member(self, number):
        return pick(self.league.members.order_by("joined_at"), number)

    @step(team=PICK)
    def invite(self, team):
        members.invite_manager(**self.in_league, franchise=pick(self.season.clubs, team).franchise)

    @step(team=PICK)
    def withdraw_invitation(self, team):
        members.withdraw_invitation(**self.in_league, franchise=pick(self.season.clubs, team).franchise)

    @step(person=PICK, link=PICK)
    def join(self, person, link):
        invitation = pick(self.league.invitations.filter(state="open").order_by("franchise"), link)
        members.join_league(player=pick(self.people, person), invitation=invitation, name="")

    @step(person=PICK, team=PICK)
    def join_as_a_guest_and_sign_in(self, person, team):
        guest = UserFactory(kind="guest")
        add_manager(self.league, pick(self.state.clubs, team), guest)
        keep_guests_things(guest=guest, member=pick(self.people, person))

    @step(team=PICK)
    def choose_own_team(self, team):
        franchises = ["", *(club.franchise for club in self.season.clubs)]
        members.choose_own_team(**self.in_league, franchise=pick(franchises, team))

    @step(team=PICK)
    def follow(self, team):
        manage.rename_and_follow(**self.on, name="League", team=pick(self.state.clubs, team))

    @step(member=PICK)
    def hand_over(self, member):
        members.hand_over_league(**self.in_league, member_id=self.member(member).pk)

    @step(member=PICK)
    def leave(self, member):
        members.leave_league(player=self.member(member).player, league_id=self.league.pk)

    @step(member=PICK)
    def close_account(self, member):
        part_with_friends(player=self.member(member).player)

    @step(member=PICK, replaced=st.booleans())
    def remove_manager(self, member, replaced):
        members.remove_manager(**self.in_league, member_id=self.member(member).pk, replace=replaced)

    @step(game=PICK, action=st.sampled_from(["highlight", "end", "hand-over"]), person=PICK)
    def kick_off_and_roll(self, game, action, person):
        fixture = pick(self.state.unplayed[:3], game)
        seats = access.seating(fixture, access.managers_of(self.league)).values()
        player = pick([each for each in self.people if each.pk in seats] or [self.league.owner], person)
        game_id = play.watch_fixture(owner=player, season_id=self.season.pk, fixture_id=fixture.pk)
        press(player, Game.objects.get(pk=game_id), action)

    @step(game=PICK, score=st.tuples(st.integers(0, 2), st.integers(0, 2)), others=st.booleans())
    def type_a_score(self, game, score, others):
        fixture = pick(self.state.unplayed[:3], game)
        play.type_scores(**self.on, scores={fixture.pk: score}, replacing=[fixture.pk], play_others=others)

    @step(stretch=st.sampled_from(play.STRETCHES))
    def skip_ahead(self, stretch):
        play.play_on(**self.as_seen, stretch=stretch)

    @step(game=PICK)
    def take_back_a_game(self, game):
        begun = [fixture for fixture in self.state.fixtures if fixture.played or fixture.game_id]
        take_back.take_back(**self.as_seen, fixture_id=pick(reversed(begun), game).pk)

    @step(week=PICK)
    def take_back_a_week(self, week):
        take_back.take_back_week(**self.as_seen, week=self.state.week - week % 2)

    @rule()
    def take_back_the_step_on_offer(self):
        if self.season.last_stretch:
            take_back.take_back_stretch(**self.as_seen)
            self.read_league()
            self.furthest = self.place

    @step(days=st.sampled_from([7, None]))
    def set_deadline(self, days):
        self.deadline = timezone.now() + timedelta(days=1)
        deadlines.set_deadline(**self.in_league, deadline=self.deadline, days_per_week=days)

    @step()
    def deadline_passes(self):
        if self.league.deadline:
            self.deadline = None
            let_deadline_pass(self.league)
            deadlines.keep_deadline(league=self.league)

    @step(player=PICK, team=PICK, to_team=PICK)
    def trade(self, player, team, to_team):
        team, to_team = pick(self.state.clubs, team), pick(self.state.clubs, to_team)
        moved = pick(self.state.roster(team), player)
        move_player(self.league, moved.id, team, to_team)

    @step(member=PICK, team=PICK, player=PICK)
    def offer_a_trade(self, member, team, player):
        manager, other = self.member(member), pick(self.state.clubs, team)
        own = next((club.code for club in self.season.clubs if club.franchise == manager.franchise), "")
        sent = ([], [pick(self.state.roster(other), player).id])
        trades.propose_trade(player=manager.player, season_id=self.season.pk, teams=(own, other), sent=sent)

    @step(member=PICK, outcome=st.sampled_from(["made", "declined", "withdrawn"]))
    def answer_an_offer(self, member, outcome):
        place = len(self.season.trades) - 1
        trades.answer_offer(player=self.member(member).player, season_id=self.season.pk, place=place, outcome=outcome)

    @step(team=PICK)
    def retire_a_team(self, team):
        self.finish_the_season()
        staying = tuple(club for club in self.season.clubs if club != pick(self.season.clubs, team))
        division = replace(self.season.layout.divisions[0], teams=tuple(club.code for club in staying))
        changes = LeagueChanges(clubs=staying, layout=replace(self.season.layout, divisions=(division,), games=2))
        offseason.set_changes(**self.as_seen, changes=changes if len(staying) > 1 else None)

    @step(member=PICK)
    def open_the_offseason_and_choose(self, member):
        self.finish_the_season()
        offseason.open_offseason(**self.on)
        self.read_league()
        if turns := self.season.offseason.turns:
            take_a_turn(self.league, self.member(member).player, pick(turns, member))

    @step(with_offseason=st.booleans(), team=PICK)
    def next_season(self, with_offseason, team):
        self.finish_the_season()
        if with_offseason:
            offseason.finish_offseason(**self.on)
            self.read_league()
        plan = next_plan(self.state, "offseason" if with_offseason else "same", Random(1))
        scope = Scope(team=pick(plan.clubs, team).code)
        start_next_season(**self.as_seen, plan=plan, scope=scope, after_offseason=with_offseason)

    @invariant()
    def every_manager_and_every_link_has_a_team_that_is_staying(self):
        staying = {club.franchise for club in (self.season.changes or self.season).clubs}
        teams = dict(self.league.members.values_list("player", "franchise"))
        on_offer = set(self.league.invitations.filter(state="open").values_list("franchise", flat=True))
        assert on_offer <= staying - set(teams.values())
        if teams:
            assert teams.pop(self.league.owner_id) in {"", *staying}
            assert set(teams.values()) <= staying

    @invariant()
    def a_commissioner_follows_their_own_team(self):
        if own := access.league_role(self.league.owner, self.league).franchise:
            assert self.state.clubs[self.season.scope.team].franchise == own

    @invariant()
    def each_game_agrees_with_its_fixture_and_is_in_the_right_hands(self):
        role = access.league_role(self.league.owner, self.league)
        games = Game.objects.exclude(fixture__season__number__lt=self.season.number).defer("story")
        games = games.select_related("scoresheet").prefetch_related("seats").in_bulk()
        for fixture in self.state.fixtures:
            game = games.pop(fixture.game_id, None)
            assert bool(game and game.finished) == (fixture.how in ("watched", "at-once"))
            if game is None:
                continue
            assert (game.away_score, game.home_score) == (fixture.away_score, fixture.home_score)
            assert game.owner_id == self.league.owner_id
            if not game.finished:
                seats = {seat.side: seat.player_id for seat in game.seats.all()}
                assert (seats, game.has_seats) == (access.seating(fixture, role.managers), bool(seats))
                if not seats and role.franchise in fixture.franchises:
                    assert fixture.franchises.index(role.franchise) in game.scoresheet.coached
        assert not games

    @invariant()
    def the_stage_and_the_champion_follow_from_the_results(self):
        state = self.state
        assert self.season.stage == (state.week_name(state.week) if state.unplayed else "")
        assert self.season.champion == state.champion
        assert self.season.finished == bool(state.champion)
        assert self.season.finished or not self.season.offseason

    @invariant()
    def a_deadline_stands_until_it_passes_or_a_new_week_opens(self):
        if self.season.finished:
            assert self.league.deadline is None
        elif self.deadline and self.place <= self.furthest:
            assert self.league.deadline == self.deadline
        elif self.league.days_per_week:
            assert self.league.deadline > timezone.now()
        self.deadline, self.furthest = self.league.deadline, max(self.furthest, self.place)

    @invariant()
    def nobody_plays_for_two_teams(self):
        ids = [player.id for code in self.state.clubs for player in league_roster(self.state, code)]
        assert len(ids) == len(set(ids))

    def teardown(self):
        """The dearer checks, once for each league."""
        try:
            if self.league:
                for person in {self.league.owner, *(member.player for member in self.league.members.all())}:
                    assert signed_in(person).get(self.league.get_absolute_url()).status_code == 200
                check_export(BytesIO(exported(self.league.owner)))
                history = self.league.history
                rebuild_league(league=self.league)
                assert self.league.history == history
        finally:
            transaction.savepoint_rollback(self.savepoint)


@pytest.mark.django_db
@pytest.mark.usefixtures("hosted")
def test_a_league_has_one_truth():
    quick = settings(max_examples=20, stateful_step_count=30, suppress_health_check=list(HealthCheck))
    quick = settings(quick, phases=[Phase.generate])  # shrinking a failure would take minutes
    run_state_machine_as_test(LeagueWithFriends, settings=quick)
