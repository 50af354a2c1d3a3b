"""What a league game's stakes give the announcer to say. Sides are the rules' sides."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engine.setup import Setup, Side
from games.telling.calls.news import News, new_records, news_after, news_before
from games.telling.calls.voice import Fact, Voice
from games.telling.facts.credits import Man
from games.telling.script.script import fixed
from games.telling.stored.figures import PlayerLine
from games.telling.stored.stakes import Milestone, MilestoneStat, Stakes
from games.telling.stored.story import Credit, Feat
from games.words import plural

_STATS: dict[Feat, MilestoneStat] = {
    "pass_td": "passing_touchdowns",
    "run_td": "rushing_touchdowns",
    "catch_td": "receiving_touchdowns",
    "fg": "field_goals",
    "sack": "sacks",
    "pick": "interceptions",
}


class Occasion:
    def __init__(self, stakes: Stakes | None, setup: Setup, voice: Voice) -> None:
        self._stakes = stakes
        self._setup = setup
        self._voice = voice
        self._today: Counter[tuple[int, str, MilestoneStat]] = Counter()
        self.reached: list[News] = []  # milestones

    def billing(self) -> str:
        """The words that open the game."""
        if self._stakes is None:
            return ""
        news = next(news_before(self._stakes, self._setup), None)
        return self._voice.say(f"billing.{news.key}", news.side, **news.facts) if news else ""

    def milestones(self, credits: Sequence[Credit]) -> Iterator[str]:
        if self._stakes is None:
            return
        for credit in credits:
            watched = self._stakes.teams[credit.side].milestones
            if not watched or credit.feat not in _STATS:
                continue
            whose = credit.side, credit.player, _STATS[credit.feat]
            self._today[whose] += 1
            reached = [
                each for each in watched if (each.player, each.stat) == whose[1:] and each.needs == self._today[whose]
            ]
            if reached:
                news = self._reach(reached, credit.side)
                yield self._voice.say(f"settled.{news.key}", news.side, **news.facts)

    def count_the_rest(self, lines: Sequence[PlayerLine]) -> None:
        """Of the milestones, those that were reached between the highlights."""
        for line in lines:
            reached: dict[MilestoneStat, list[Milestone]] = {}
            for each in self._watched(line):
                in_the_highlights = self._today[line.side, each.player, each.stat]
                if in_the_highlights < each.needs <= getattr(line.figures, each.stat):
                    reached.setdefault(each.stat, []).append(each)
            for milestones in reached.values():
                self._reach(milestones, line.side)

    def _watched(self, line: PlayerLine) -> list[Milestone]:
        if self._stakes is None or line.player is None:
            return []
        return [each for each in self._stakes.teams[line.side].milestones if each.player == line.player.id]

    def _reach(self, milestones: list[Milestone], seat: Side) -> News:
        """Only the greatest of those that one player reaches together is news."""
        milestone, side = max(milestones, key=lambda each: each.record), self._setup.seat(seat)
        player = self._voice.squads[side].by_id[milestone.player]
        facts: dict[str, Fact] = {
            "player": Man(side, player),
            "count": f"{milestone.target:,}",
            "stat": plural(fixed(f"stat.{milestone.stat}")),
            "span": fixed(f"span.{milestone.span}_record" if milestone.record else f"span.{milestone.span}"),
        }
        self.reached.append(News("player_record" if milestone.record else "milestone", side, facts))
        return self.reached[-1]

    def settled(self, score: tuple[int, int]) -> list[News]:
        """What a final score has settled, the greatest news first."""
        if self._stakes is None or score[0] == score[1]:
            return []
        return list(news_after(self._stakes, self._setup, score))

    def at_the_whistle(self, score: tuple[int, int]) -> str:
        news = self.settled(score)
        return self._voice.say(f"settled.{news[0].key}", news[0].side, **news[0].facts) if news else ""

    def records_after(self, score: tuple[int, int]) -> News | None:
        return new_records(self._stakes, self._setup, score) if self._stakes else None
