"""An offseason's facts in the announcer's words. The same season always gets the same ones."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any

from msgspec import Struct

from games.engine.tables import read_table
from games.season.offseason.departures import is_coach
from games.season.offseason.facts import POINT, Arrival, Departure, Offseason, TeamMove, TeamOffseason
from games.telling.script.wording import Name, parse
from games.telling.stored.roster import Player
from games.words import ordinal

_STAR, _SOLID = 5 * POINT, POINT  # what such a pick adds, at least
_NOTICEABLE = POINT


class Call(Struct, frozen=True):
    text: str
    dice: str = ""


@cache
def phrases() -> dict[str, Any]:
    return read_table("announcer/offseason.toml")


class OffseasonAnnouncer:
    """He goes round each list of wordings, so ask for a page's lines in the same order every time."""

    def __init__(self, offseason: Offseason, names: Mapping[str, str], seed: int) -> None:
        self._offseason, self._seed = offseason, seed
        self._names = {code: Name(name) for code, name in names.items()}
        self._said: Counter[tuple[str, str]] = Counter()

    def opening(self, season: str, champion: str) -> Call:
        text = self._say("news", "opening", season=season)
        if champion:
            text += " " + self._say("news", "champion", team=self._names[champion])
        return Call(text)

    def award(self, title: str, name: str, code: str) -> Call:
        return Call(self._say("news", "award", award=title, name=Name(name), team=self._names[code]))

    def on_the_clock(self) -> Call:
        first = self._names[self._offseason.teams[0].code]
        return Call(self._say("news", "on_the_clock", team=first, unit=self._offseason.deep_in))

    def departures(self, team: TeamOffseason) -> list[Call]:
        calls = [self.departure(team, departure) for departure in team.departures]
        return calls or [Call(self._say("news", "nobody_leaves", team=self._names[team.code]))]

    def departure(self, team: TeamOffseason, departure: Departure) -> Call:
        if departure.player:
            text = self._about(team, departure.player, "retires" if departure.retires else "moves_on")
        else:
            text = self._say("news", "vacancy", team=self._names[team.code], position=phrases()["roles"][departure.job])
        return Call(text, departure.dice)

    def pick(self, team: TeamOffseason) -> Call:
        move = team.move("pick")
        kind = "slow_pick"
        if move.change.margin >= _SOLID:
            kind = "star_pick" if move.change.margin >= _STAR else "solid_pick"
        place = ordinal(self._offseason.place_of(team.code) + 1)
        return Call(self._about(team, team.arrivals[0].player, kind, place=place), move.dice)

    def signings(self, team: TeamOffseason) -> list[Call]:
        """Of the men for whom a die was rolled, but for the draft pick."""
        dice = {move.name: move.dice for move in team.moves if move.cause in ("newcomer", "coach")}
        calls = []
        for arrival in team.arrivals[1:]:
            is_first_coach = is_coach(arrival.player) and team.played and team.played.coaching == "keep"
            if arrival.player.name in dice and not is_first_coach:
                calls.append(Call(self.arrival(team, arrival), dice[arrival.player.name]))
        return calls

    def arrival(self, team: TeamOffseason, arrival: Arrival) -> str:
        if arrival.came_from:
            return self._about(team, arrival.player, "veteran", other=self._names[arrival.came_from])
        return self._about(team, arrival.player, "new_coach" if is_coach(arrival.player) else "newcomer")

    def extremes(self) -> Call:
        by_change = sorted(self._offseason.teams, key=lambda team: team.change.margin)
        riser = self._say("news", "riser", team=self._names[by_change[-1].code])
        return Call(f"{riser} {self._say('news', 'faller', team=self._names[by_change[0].code])}")

    def verdict(self, team: TeamOffseason) -> str:
        """Why its strength has moved: what helped it most, and what hurt it most."""
        effects: dict[str, int] = {}
        for move in team.moves:
            cause = "turnover" if move.cause in ("departure", "newcomer") else move.cause
            effects[cause] = effects.get(cause, 0) + move.change.margin
        effects.pop("rivals", None)  # it is the same for every team, so it is named only for want of another cause
        best, worst = max(effects, key=effects.__getitem__), min(effects, key=effects.__getitem__)
        helped, hurt = effects[best] >= _NOTICEABLE, effects[worst] <= -_NOTICEABLE
        reason = self._reason(team, best if helped else "rivals")
        setback = self._setback(team, worst if hurt else "rivals")
        if team.change.margin >= _NOTICEABLE:
            kind = "up_despite" if hurt else "up"
        elif team.change.margin <= -_NOTICEABLE:
            kind = "down_despite" if helped else "down"
        else:
            kind = "level" if helped and hurt else "quiet"
        return self._say("verdict", kind, reason=reason, setback=setback)

    def _reason(self, team: TeamOffseason, cause: str) -> str:
        about = "newcomer" if cause == "turnover" else cause
        moves = [move for move in team.moves if move.cause == about]
        name = max(moves, key=_margin).name if moves else ""
        return self._say("helped", _phrase_for(team, cause), name=Name(name))

    def _setback(self, team: TeamOffseason, cause: str) -> str:
        named = [move for move in team.moves if move.cause == "departure" and move.name]
        if cause == "turnover" and not named:
            return self._say("hurt", "unnamed_turnover")
        name = min(named, key=_margin).name if named else ""
        return self._say("hurt", _phrase_for(team, cause), name=Name(name))

    def _about(self, team: TeamOffseason, player: Player, kind: str, **more: str) -> str:
        role = player.shares[0].role if player.shares else "receiver"
        position = phrases()["positions"].get(player.position) or phrases()["roles"][role]
        return self._say("news", kind, team=self._names[team.code], name=Name(player.name), position=position, **more)

    def _say(self, table: str, kind: str, **values: str) -> str:
        wordings = phrases()[table][kind]
        first = Random(f"{self._seed} {table} {kind}").randrange(len(wordings))
        wording = parse(wordings[(first + self._said[table, kind]) % len(wordings)])
        self._said[table, kind] += 1
        return wording.fill([values[blank] for blank in wording.blanks])


def _phrase_for(team: TeamOffseason, cause: str) -> str:
    if cause != "coach":
        return cause
    return "new_coach" if team.played and team.played.coaching == "replace" else "same_coach"


def _margin(move: TeamMove) -> int:
    return move.change.margin
