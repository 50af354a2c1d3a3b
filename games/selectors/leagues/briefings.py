"""What the announcer is told as a league's game kicks off: who plays, and what is at stake."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from games.models import Fixture, Game, League, Season
from games.nfl.real_players import real_key, real_roster
from games.season.history.totals import BIGGEST_WIN, MOST_POINTS, History
from games.season.milestones import Milestones
from games.season.players.player_ids import league_id, starter, unlisted_passer
from games.selectors.leagues.players import career_totals
from games.selectors.leagues.state import SeasonState
from games.telling.stored.briefing import Briefing
from games.telling.stored.roster import Lineup, Player, Roster
from games.telling.stored.stakes import LeagueRecords, Meeting, Milestone, Stakes, TeamStakes
from games.telling.stored.story import Story
from games.telling.stored.totals import Totals


def stakes_this_season(state: SeasonState, fixture: Fixture) -> Stakes:
    """All that the season's own games say about one that has yet to be played. It asks the database nothing."""
    matchday, game = state.matchday(fixture.week), fixture.matchup
    away, home = matchday.stakes(game)
    next_round = ""
    if fixture.playoff and state.bracket:
        rows = state.standings.teams
        away, home = replace(away, seed=rows[game.away].seed or 0), replace(home, seed=rows[game.home].seed or 0)
        next_round = next((each.name for each in state.bracket.rounds if each.week > fixture.week), "")
    return Stakes(
        teams=(away, home),
        when=state.week_name(fixture.week),
        playoff=fixture.playoff,
        next_round=next_round,
        division_game=matchday.rivals(game),
        last_meeting=_last_meeting(state, fixture, through_week=fixture.week),
    )


class Briefer:
    """For one change to a season. It reads the league's past once, however many games kick off."""

    def __init__(self, state: SeasonState) -> None:
        self._state, self._season = state, state.season
        self._milestones: Milestones | None = None
        self._counted: set[str] = set()  # the fixtures that `_milestones` has been told of
        self._counted_through = (0, 0)  # the week, and how many games were unplayed

    def briefing(self, fixture: Fixture) -> Briefing:
        away = self._lineup(fixture.away, fixture.away_quarterback)
        home = self._lineup(fixture.home, fixture.home_quarterback)
        stakes = stakes_this_season(self._state, fixture)
        stakes = replace(
            stakes,
            teams=(
                self._with_past(stakes.teams[0], fixture, fixture.away),
                self._with_past(stakes.teams[1], fixture, fixture.home),
            ),
            last_meeting=stakes.last_meeting or self._meeting_last_season(fixture),
            records=self._records(),
        )
        heard = self._heard if fixture.involves(self._season.scope.team) else None
        return Briefing(lineups=(away, home), stakes=stakes, heard=heard)

    def note(self, story: Story) -> None:
        """Take in a game that has just ended, and is not yet saved."""
        if story.heard:
            self._heard = story.heard

    def _lineup(self, team: str, real_starter: str) -> Lineup:
        lineup = self._state.lineup(team)
        if not real_starter or self._has_other_passers(team):
            return lineup
        roster = self._state.roster(team)
        if known := starter(roster, real_starter):
            return replace(lineup, starter=known)
        if not lineup.real:
            return lineup
        newcomer = unlisted_passer(real_starter)
        return Lineup(roster=(*roster, newcomer), starter=newcomer.id)

    def _has_other_passers(self, team: str) -> bool:
        """Whether a real team's passers have been edited, so that its roster says who starts and not the schedule."""
        real = real_roster(real_key(self._state.clubs[team]))
        return bool(real) and _passers(real) != _passers(self._state.roster(team))

    def _with_past(self, stakes: TeamStakes, fixture: Fixture, team: str) -> TeamStakes:
        milestones = () if fixture.playoff else self._within_reach(team, fixture.week)
        return replace(stakes, champions=self._state.clubs[team].franchise == self._champions, milestones=milestones)

    def _within_reach(self, team: str, week: int) -> tuple[Milestone, ...]:
        if self._season.scope.alone and team != self._season.scope.team:
            return ()
        return self._milestones_in(week).within_reach(self._players[team])

    def _milestones_in(self, week: int) -> Milestones:
        """Each game is counted once, unless an earlier week is played after a later one."""
        state = self._state
        if self._milestones is None or week < self._counted_through[0]:
            self._milestones = Milestones(self._history.players, self._careers, self._season.number - 1)
            self._counted = set()
        elif self._counted_through == (week, len(state.unplayed)):
            return self._milestones
        for fixture in state.fixtures:
            if fixture.digest and fixture.week <= week and fixture.pk not in self._counted:
                self._counted.add(fixture.pk)
                for player, totals in self._named_lines(fixture):
                    self._milestones.count(player, totals)
        self._counted_through = (week, len(state.unplayed))
        return self._milestones

    def _named_lines(self, fixture: Fixture) -> Iterator[tuple[str, Totals]]:
        if fixture.digest:
            for team, lines in zip((fixture.away, fixture.home), fixture.digest.box, strict=True):
                yield from ((self._league_id(line.id, team), line.totals) for line in lines if line.id)

    def _league_id(self, player_id: str, team: str) -> str:
        return league_id(player_id, self._state.clubs[team], self._season.year)

    def _records(self) -> LeagueRecords | None:
        points, margins = self._history.marks.get(MOST_POINTS), self._history.marks.get(BIGGEST_WIN)
        if not points or not margins:
            return None
        most_points, biggest_win = self._state.highest_scores
        return LeagueRecords(points=max(points[0].value, most_points), margin=max(margins[0].value, biggest_win))

    def _meeting_last_season(self, fixture: Fixture) -> Meeting | None:
        last = self._last_season
        meeting = last and _last_meeting(last, fixture, through_week=last.weeks[-1])
        return replace(meeting, last_season=True) if meeting else None

    @cached_property
    def _players(self) -> dict[str, list[tuple[str, Player]]]:
        """By team, each with his id in the league."""
        state = self._state
        return {team: [(self._league_id(each.id, team), each) for each in state.roster(team)] for team in state.clubs}

    @cached_property
    def _heard(self) -> str:
        """The wordings that the followed team has had, as its latest reel of this season or the last left them."""
        franchise = self._state.clubs[self._season.scope.team].franchise
        fixtures = [*(self._last_season.fixtures if self._last_season else ()), *self._state.fixtures]
        theirs = [each.game_id for each in fixtures if each.digest and franchise in each.franchises]
        story = Game.objects.filter(pk__in=theirs).order_by("-finished_at").values_list("story", flat=True).first()
        return story.heard if story else ""

    @cached_property
    def _last_season(self) -> SeasonState | None:
        if self._season.number == 1:
            return None
        seasons = Season.objects.defer("lineups", "summary", "forecast")
        season = seasons.get(league=self._season.league_id, number=self._season.number - 1)
        return SeasonState(season, list(season.fixtures.order_by("number")))

    @cached_property
    def _champions(self) -> str:
        last = self._last_season
        return last.clubs[last.season.champion].franchise if last and last.season.champion else ""

    @cached_property
    def _history(self) -> History:
        if self._season.number == 1:
            return History()
        return League.objects.only("history").get(pk=self._season.league_id).history

    @cached_property
    def _careers(self) -> dict[str, Totals]:
        """Of everyone who is on a roster, or has played this season."""
        if self._season.number == 1:
            return {}
        players = {player for roster in self._players.values() for player, _ in roster}
        players.update(player for fixture in self._state.fixtures for player, _ in self._named_lines(fixture))
        return career_totals(self._season.league_id, players)


def _passers(roster: Roster) -> dict[str, int]:
    return {player.name: share.plays for player in roster for share in player.shares if share.role == "passer"}


def _last_meeting(state: SeasonState, fixture: Fixture, *, through_week: int) -> Meeting | None:
    for earlier in reversed(state.meetings.get(frozenset(fixture.franchises), [])):
        if earlier.score and earlier.week <= through_week:
            away, home = earlier.score
            score = (away, home) if earlier.franchises == fixture.franchises else (home, away)
            return Meeting(score=score, when=state.week_name(earlier.week), playoff=earlier.playoff)
    return None
