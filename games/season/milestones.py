"""The round numbers and league records that players can reach in their next game."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct

from games.season.history.player_records import PlayerBook, PlayerMark
from games.telling.stored.roster import Player, Role
from games.telling.stored.stakes import Milestone, MilestoneStat, Span
from games.telling.stored.totals import NOTHING, Totals

_FOR_A_TEAM = 3
_SEASONS_FOR_A_CAREER_RECORD = 2  # until then it would only repeat the season's


class _Scale(Struct, frozen=True):
    stat: MilestoneStat
    reach: int  # how many a good game brings
    season_first: int  # the lowest round number that is worth telling
    season_step: int
    career_step: int


_BY_ROLE: dict[Role, tuple[_Scale, ...]] = {
    "passer": (_Scale("passing_touchdowns", 3, 20, 10, 50), _Scale("passing_yards", 380, 4000, 1000, 10_000)),
    "rusher": (_Scale("rushing_touchdowns", 2, 10, 5, 25), _Scale("rushing_yards", 180, 1000, 1000, 5000)),
    "receiver": (_Scale("receiving_touchdowns", 2, 10, 5, 25), _Scale("receiving_yards", 150, 1000, 1000, 5000)),
    "kicker": (_Scale("field_goals", 2, 20, 10, 50),),
    "sacker": (_Scale("sacks", 2, 10, 5, 50),),
    "interceptor": (_Scale("interceptions", 1, 10, 5, 25),),
}
_SCALES = {scale.stat: scale for scales in _BY_ROLE.values() for scale in scales}


class _Record(Struct):
    value: int
    holder: str = ""  # the one man who has it and can still add to it

    def challenge(self, player: str, value: int) -> None:
        if value > self.value:
            self.value, self.holder = value, player
        elif value == self.value and player != self.holder:
            self.holder = ""


class Milestones:
    """It follows a season as its games are counted. Players go by their ids in the league."""

    def __init__(self, book: PlayerBook, careers: Mapping[str, Totals], seasons_before: int) -> None:
        self._careers = careers
        self._so_far: dict[MilestoneStat, Counter[str]] = {stat: Counter() for stat in _SCALES}
        self._records: dict[tuple[Span, MilestoneStat], _Record] = {}
        for stat in self._so_far:
            if marks := book.get("season", {}).get(stat):
                self._records["season", stat] = _Record(marks[0].value)
            if seasons_before >= _SEASONS_FOR_A_CAREER_RECORD and (marks := book.get("career", {}).get(stat)):
                self._records["career", stat] = _career_record(marks)

    def count(self, player: str, game: Totals) -> None:
        for stat, so_far in self._so_far.items():
            if more := getattr(game, stat):
                so_far[player] += more
                for span, value in self._totals(player, stat).items():
                    if record := self._records.get((span, stat)):
                        record.challenge(player, value)

    def within_reach(self, players: Iterable[tuple[str, Player]]) -> tuple[Milestone, ...]:
        """The few of one team's that matter most: records first, and then the nearest."""
        found: list[Milestone] = []
        for league_id, player in players:
            for share in player.shares:
                for scale in _BY_ROLE.get(share.role, ()) if share.plays else ():
                    found += self._of_one_man(league_id, player, scale)
        found.sort(key=lambda each: (not each.record, each.needs / _SCALES[each.stat].reach))
        return tuple(found[:_FOR_A_TEAM])

    def _totals(self, player: str, stat: MilestoneStat) -> dict[Span, int]:
        """A first season is not yet a career."""
        season = self._so_far[stat].get(player, 0)
        if before := getattr(self._careers.get(player, NOTHING), stat):
            return {"season": season, "career": before + season}
        return {"season": season}

    def _of_one_man(self, league_id: str, player: Player, scale: _Scale) -> list[Milestone]:
        found = []
        for span, so_far in self._totals(league_id, scale.stat).items():
            record = self._records.get((span, scale.stat))
            target, is_record = _round_number(so_far, span, scale), False
            if so_far and record and record.holder != league_id and record.value - so_far < scale.reach:
                target, is_record = record.value + 1, True
            if so_far >= 0 and target - so_far <= scale.reach:  # a player's yards can be below 0
                found.append(
                    Milestone(
                        player=player.id,
                        name=player.name,
                        stat=scale.stat,
                        span=span,
                        so_far=so_far,
                        target=target,
                        record=is_record,
                    )
                )
        return found


def _career_record(marks: tuple[PlayerMark, ...]) -> _Record:
    record = _Record(0)
    for mark in marks:
        record.challenge(mark.player, mark.value)
    return record


def _round_number(so_far: int, span: Span, scale: _Scale) -> int:
    if span == "career":
        return (so_far // scale.career_step + 1) * scale.career_step
    return max((so_far // scale.season_step + 1) * scale.season_step, scale.season_first)
