"""A season with its fixtures, and all that follows from them."""

from functools import cached_property

from django.db.models import F, QuerySet

from games.engine.club import Club
from games.models import Fixture, Season
from games.nfl.real_players import roster_of
from games.season.history.players import Appearance, appearances
from games.season.history.results import SeasonResults, outings
from games.season.league import Layout, Matchup
from games.season.playoffs.bracket import Bracket, draw, round_names
from games.season.stakes import Matchday
from games.season.standings import Standing, Standings, rank
from games.telling.stored.roster import Lineup, Roster


class SeasonState:
    """Answers are kept, so call `results_changed` after changing a fixture."""

    def __init__(self, season: Season, fixtures: list[Fixture]) -> None:
        self.season = season
        self.fixtures = fixtures  # in order

    def results_changed(self) -> None:
        """Forget every answer that follows from the fixtures."""
        for name in vars(self).keys() - {"season", "fixtures", "clubs", "layout"}:
            delattr(self, name)

    @cached_property
    def clubs(self) -> dict[str, Club]:
        return {club.code: club for club in self.season.clubs}

    @cached_property
    def layout(self) -> Layout:
        season = self.season
        return season.scope.applied_to(season.rules.layout(season.layout, season.year))

    @cached_property
    def matchups(self) -> list[Matchup]:
        return [fixture.matchup for fixture in self.fixtures]

    @cached_property
    def standings(self) -> Standings:
        return rank(self.layout, self.matchups, toss_seed=self.season.toss_seed)

    @cached_property
    def bracket(self) -> Bracket | None:
        """Until the regular season is over, the playoffs as they would be if it ended now."""
        if not self.layout.playoff_teams:
            return None
        return draw(self.standings.seeding, self.matchups, last_week=self.last_regular_week)

    @cached_property
    def last_regular_week(self) -> int:
        return max((fixture.week for fixture in self.fixtures if not fixture.playoff), default=0)

    @cached_property
    def unplayed(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if not fixture.played]

    @cached_property
    def weeks(self) -> list[int]:
        return sorted({fixture.week for fixture in self.fixtures})

    @property
    def week(self) -> int:
        """The first with a game still to play, or else the last."""
        return self.unplayed[0].week if self.unplayed else self.weeks[-1]

    @property
    def started(self) -> bool:
        """Whether the player has begun any game."""
        return any(fixture.game_id or fixture.how == Fixture.How.TYPED for fixture in self.fixtures)

    @property
    def any_played(self) -> bool:
        return len(self.unplayed) < len(self.fixtures)

    @property
    def regular_season_over(self) -> bool:
        return all(fixture.playoff for fixture in self.unplayed)

    @property
    def next_for_followed(self) -> Fixture | None:
        return next((fixture for fixture in self.unplayed if fixture.involves(self.season.scope.team)), None)

    @property
    def champion(self) -> str:
        """Where there are no playoffs, the best record. One team's season on its own has none."""
        if self.unplayed or self.season.scope.alone:
            return ""
        return (self.bracket.champion or "") if self.bracket else next(iter(self.standings.teams))

    @cached_property
    def results(self) -> SeasonResults:
        final_rows = self.standings.teams.values() if self.regular_season_over else ()
        return SeasonResults(
            number=self.season.number,
            label=self.season.label,
            year=self.season.year,
            clubs=self.clubs,
            standings=self.standings,
            outings=[
                outing
                for fixture in self.fixtures
                if (score := fixture.score)
                for outing in outings(
                    fixture=fixture.pk,
                    when=self.week_name(fixture.week),
                    playoff=fixture.playoff,
                    replayed=fixture.how != Fixture.How.REAL,
                    clubs=(self.clubs[fixture.away], self.clubs[fixture.home]),
                    score=score,
                    digest=fixture.digest,
                )
            ],
            lines={
                (fixture.pk, team): lines
                for fixture in self.fixtures
                if fixture.digest
                for team, lines in zip((fixture.away, fixture.home), fixture.digest.box, strict=True)
            },
            figures={
                (fixture.pk, team): figures
                for fixture in self.fixtures
                if fixture.digest and fixture.digest.teams
                for team, figures in zip((fixture.away, fixture.home), fixture.digest.teams, strict=True)
            },
            playoff_teams=frozenset(row.team for row in final_rows if row.seed),
            champion=self.champion,
            completed=frozenset(row.team for row in final_rows if self._played_a_season(row)),
            alone=self.season.scope.lone_team,
        )

    @cached_property
    def appearances(self) -> list[Appearance]:
        return appearances(self.results)

    @property
    def counted_games_over(self) -> bool:
        """Those that count for a season's awards: the regular season's, or all of a knockout's."""
        return self.regular_season_over if self.last_regular_week else not self.unplayed

    @cached_property
    def meetings(self) -> dict[frozenset[str], list[Fixture]]:
        """The finished games of each pair of franchises, oldest first."""
        found: dict[frozenset[str], list[Fixture]] = {}
        for fixture in self.fixtures:
            if fixture.played:
                found.setdefault(frozenset(fixture.franchises), []).append(fixture)
        return found

    @cached_property
    def highest_scores(self) -> tuple[int, int]:
        """The most points that a team has scored, and the widest margin."""
        scores = [score for fixture in self.fixtures if (score := fixture.score)]
        return max(map(max, scores), default=0), max((abs(away - home) for away, home in scores), default=0)

    def matchday(self, week: int) -> Matchday:
        if week not in self._matchdays:
            self._matchdays[week] = Matchday(self.layout, self.matchups, week, alone=self.season.scope.lone_team)
        return self._matchdays[week]

    @cached_property
    def _matchdays(self) -> dict[int, Matchday]:
        return {}

    def lineup(self, team: str) -> Lineup:
        """A season of release 1.0 may have none, until it is given rosters."""
        return self.season.lineups.get(team, Lineup())

    def roster(self, team: str) -> Roster:
        return roster_of(self.lineup(team))

    def _played_a_season(self, row: Standing) -> bool:
        """At least half of one, where the weeks were cut short."""
        scope = self.season.scope
        if scope.alone and row.team != scope.team:
            return False
        return row.record.games >= max(self.layout.games / 2, 1)

    def week_name(self, week: int) -> str:
        if week <= self.last_regular_week:
            return f"Week {week}"
        stage = week - self.last_regular_week - 1
        if (self.layout.real_bracket or self.layout.rules.played_off) and self.bracket:
            return self.bracket.rounds[stage].name
        return round_names(self.layout)[stage]

    def in_week(self, week: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.week == week]

    def depending_on(self, fixture: Fixture) -> list[Fixture]:
        """The playoff games that were drawn from this one's result."""
        return [later for later in self.fixtures if later.playoff and later.week > fixture.week]

    def can_take_back(self, fixture: Fixture) -> bool:
        """In the league's latest season, a result can go until a later playoff round or the offseason has begun."""
        return fixture.week >= self._last_round_begun and not self.season.offseason

    def can_restore(self, fixture: Fixture) -> bool:
        """Whether its real result stood before the take-over and has been taken back, with nothing in its place."""
        stood = fixture.real_score is not None and fixture.week < self.season.scope.take_over_week
        return stood and not fixture.played and not fixture.game_id

    @cached_property
    def _last_round_begun(self) -> int:
        return max((each.week for each in self.fixtures if each.playoff and (each.played or each.game_id)), default=0)


def with_reels(fixtures: QuerySet[Fixture]) -> QuerySet[Fixture]:
    return fixtures.annotate(reel_link=F("game__reel_link"))  # type: ignore[no-redef]


def season_state(season: Season) -> SeasonState:
    return SeasonState(season, list(with_reels(season.fixtures.order_by("number"))))
