"""What a week's games mean for the teams in them. Nothing is said to be settled unless it is certain."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from games.season.clinch import Marks, Race
from games.season.league import Layout, Matchup
from games.season.standings import Record, record_in, streak_in
from games.season.tally import Result, count, group, regular_season, results
from games.telling.stored.stakes import DivisionRace, Prize, TeamStakes


class Matchday:
    """A season as it stands in one week. Any results of later weeks are left out."""

    def __init__(self, layout: Layout, matchups: Sequence[Matchup], week: int, *, alone: str = "") -> None:
        """`alone` is the one team whose games are played, if so. Nothing is then known of the others."""
        self._layout, self._week, self._alone = layout, week, alone
        self._groups = group(layout)
        self._games = [self._as_it_stands(game) for game in matchups]
        self._unplayed: Counter[str] = Counter()  # of the regular season
        for game in self._games:
            if not game.played and not game.playoff:
                self._unplayed.update((game.away, game.home))

    def record(self, team: str) -> Record | None:
        """The regular season's. A knockout has none."""
        if self._alone not in ("", team) or not (self._records[team].games or self._unplayed[team]):
            return None
        return self._records[team]

    def rivals(self, game: Matchup) -> bool:
        """Whether they share a division, in a league that has several."""
        return len(self._layout.divisions) > 1 and game.home in self._layout.division_of(game.away).teams

    def stakes(self, game: Matchup) -> tuple[TeamStakes, TeamStakes]:
        """For the away and the home team of one of this week's games that has yet to be played."""
        away, home = self._form(game.away, game), self._form(game.home, game)
        if game.playoff or self._alone:
            return away, home
        away = replace(away, race=self._division_race(game.away))
        home = replace(home, race=self._division_race(game.home))
        if self._too_early_to_settle:
            return away, home
        away_wins, home_wins = self._race.after(game, game.away), self._race.after(game, game.home)
        return (
            self._in_the_race(game.away, away, won=away_wins, lost=home_wins),
            self._in_the_race(game.home, home, won=home_wins, lost=away_wins),
        )

    def _as_it_stands(self, game: Matchup) -> Matchup:
        if game.played and game.week > self._week:
            return replace(game, away_score=None, home_score=None)
        return game

    @cached_property
    def _too_early_to_settle(self) -> bool:
        """After one more game, every team could still finish either above or below even."""
        return all(self._unplayed[team] - 1 > record.games + 1 for team, record in self._records.items())

    @cached_property
    def _race(self) -> Race:
        return Race(self._layout, self._games)

    @cached_property
    def _results(self) -> list[list[Result]]:
        return results(self._groups, self._games)

    @cached_property
    def _regular_results(self) -> list[list[Result]]:
        return results(self._groups, regular_season(self._groups, self._games))

    @cached_property
    def _records(self) -> dict[str, Record]:
        return dict(zip(self._layout.teams, map(record_in, self._regular_results), strict=True))

    @cached_property
    def _percentages(self) -> dict[str, float]:
        tally = count(self._groups, self._regular_results, with_scores=False)
        return dict(zip(self._layout.teams, tally.percentages, strict=True))

    def _streak(self, team: str) -> int:
        """Wins count up and losses down. A tie ends a streak of either kind."""
        letters = [game.letter for game in streak_in(self._results[self._groups.number[team]])]
        return letters.count("W") - letters.count("L")

    def _form(self, team: str, game: Matchup) -> TeamStakes:
        if self._alone not in ("", team):
            return TeamStakes()
        record = self.record(team)
        return TeamStakes(
            record=(record.wins, record.losses, record.ties) if record else None,
            streak=self._streak(team),
            games_left=0 if game.playoff else self._unplayed[team] - 1,
        )

    def _in_the_race(self, team: str, form: TeamStakes, *, won: Race, lost: Race) -> TeamStakes:
        now = self._race.marks(team)
        held = self._prizes(team, now)
        to_win = [prize for prize in self._prizes(team, won.marks(team)) if prize not in held]
        return replace(
            form,
            clinched=held[-1] if held else None,
            eliminated=now.eliminated,
            win_clinches=to_win[-1] if to_win else None,
            loss_eliminates=not now.eliminated and lost.marks(team).eliminated,
        )

    def _prizes(self, team: str, marks: Marks) -> list[Prize]:
        """From the least to the greatest, leaving out any that the team could never have missed."""
        if marks == Marks():
            return []
        layout, division = self._layout, self._layout.division_of(team)
        conference = sum(len(each.teams) for each in layout.divisions if each.conference == division.conference)
        whole_league = len(layout.divisions) == 1
        held: dict[Prize, bool] = {
            "playoffs": marks.playoffs and layout.playoff_teams < conference,
            "division": marks.division and not whole_league and len(division.teams) > 1,
            "bye": marks.bye and conference > 1,
            "top_seed": marks.top_seed and conference > 1,
            "title": marks.division and whole_league and not layout.playoff_teams,
        }
        return [prize for prize, holds in held.items() if holds]

    def _division_race(self, team: str) -> DivisionRace | None:
        division, own = self._layout.division_of(team), self._records[team]
        others = [other for other in division.teams if other != team]
        if not own.games or not others:
            return None
        level, theirs = self._percentages[team], [self._percentages[other] for other in others]
        best_of_theirs = max(self._records[other].wins - self._records[other].losses for other in others)
        return DivisionRace(
            division=division.name if len(self._layout.divisions) > 1 else "",
            place=1 + sum(each > level for each in theirs),
            shared=level in theirs,
            lead=(own.wins - own.losses - best_of_theirs) / 2,
        )
