"""Who did it. Each play's men are settled here before any words are chosen. Sides are the rules' sides."""

from msgspec import Struct

from games.engine.charts import BitPart, Carrier, Row
from games.engine.setup import Setup
from games.telling.facts.bit_parts import bit_player
from games.telling.facts.field import Placed, defends
from games.telling.facts.luck import Luck
from games.telling.facts.moment import RUNBACKS, Moment
from games.telling.facts.parts import NOBODY, Parts, parts_of
from games.telling.facts.squad import POSITIONS, Squad
from games.telling.script.wording import parse
from games.telling.stored.roster import Player, Role
from games.telling.stored.story import Credit, Feat, Person

_ROLES: dict[str, Role] = {"sacker": "sacker", "picker": "interceptor", "returner": "returner"}
DRAWN = frozenset({"rb", "wr", "te", "thrower", *_ROLES})
_WITHOUT_YARDS = frozenset({"picked", "punt", "two", "sack", "safety"})
_DEEP = 30  # yards in the air


class Man(Struct, frozen=True, cache_hash=True, gc=False):
    side: int
    player: Player


class Casting(Struct):
    """One play's men, by part. A part that nobody fills is left out."""

    men: dict[str, Man]
    parts: Parts
    credits: list[Credit]
    keeper: bool = False  # the passer has taken a run that the row gives to a back
    bit_player: Man | None = None  # he made the play, and the row's own words do not name him


class _Needs(Struct, frozen=True):
    row: Row  # held so that its id stays its own
    parts: Parts
    to_fill: tuple[tuple[str, str, int], ...]  # the part, its job, and 1 if it is the opponent's
    to_give: tuple[tuple[Feat, str, int, bool], ...]  # the feat, its part, the same 1, and whether it has yards


_NEEDS: dict[int, _Needs] = {}
_NO_PARTS = Parts((), "", False)


def _needs(row: Row) -> _Needs:
    """The parts that earn a credit, and then any that a wording only mentions."""
    if id(row) not in _NEEDS:
        parts = parts_of(row)
        mentioned = {name for call in row.calls for name in parse(call).placeholders}
        wanted = ["thrower" if row.thrower else "", parts.carrier, *(part for _, part in parts.earned)]
        wanted += sorted(name for name in mentioned if name.removeprefix("opp_") in DRAWN)
        jobs = {part: part.removeprefix("opp_").split()[0] for part in wanted if part}
        to_fill = tuple((part, job, int(part.startswith("opp_"))) for part, job in jobs.items() if job != NOBODY)
        without_yards = _WITHOUT_YARDS if defends(row) or row.effect.defense else _WITHOUT_YARDS | {"pick"}
        to_give = tuple(
            (feat, part, int(part.startswith("opp_")), feat not in without_yards) for feat, part in parts.earned
        )
        _NEEDS[id(row)] = _Needs(row, parts, to_fill, to_give)
    return _NEEDS[id(row)]


def kind_wanted(row: Row, parts: Parts) -> Carrier | None:
    """The kind of man that a row wants with the ball, or None if it is open to all by their shares."""
    if row.play == "pass":
        return "wide" if row.thrown >= _DEEP else row.by
    return None if parts.may_be_keeper else row.by or "back"


class Credits:
    def __init__(self, squads: tuple[Squad, Squad], setup: Setup, bit_luck: Luck | None) -> None:
        """With no `bit_luck` the bit parts go unnamed, as they must in a game that release 2.0 began."""
        self.squads = squads
        self._bit_luck = bit_luck
        self._seats = setup.seat(0), setup.seat(1)
        self._people: dict[Man, None] = {}
        self._last: dict[str, Man] = {}

    @property
    def people(self) -> tuple[Person, ...]:
        """Everybody who has had a credit."""
        return tuple(
            Person(self._seats[man.side], man.player.id, man.player.name, man.player.position) for man in self._people
        )

    def settle(self, moment: Moment, placed: Placed | None) -> Casting:
        side, needs = moment.before.side, _needs(moment.row)
        casting = Casting({}, needs.parts, [])
        if moment.before.need in RUNBACKS:  # the same play goes on
            casting.men = dict(self._last)
        else:
            self._fill(casting, needs, side)
        if moment.row.bit_part:
            self._fill_bit_part(casting, moment.row.bit_part, moment)
        for feat, part, other, has_yards in needs.to_give:
            self._give(casting, side ^ other, feat, casting.men.get(part), placed.yards if placed and has_yards else 0)
        if moment.scores or moment.is_try:
            self._after_touchdown(casting, moment)
        self._last = casting.men
        return casting

    def settle_laterals(self, moment: Moment, *, from_kickoff: bool, yards: int) -> Casting:
        """Of the many who have had the ball, the last has the score."""
        casting, side = Casting({}, _NO_PARTS, []), moment.before.side
        if moment.scores:
            casting.bit_player = _man(side, self._bit_player("receiver", self.squads[side], set()))
        if moment.scores and from_kickoff:
            self._give(casting, side, "return_td", casting.bit_player, yards)
        elif moment.scores:
            self._give(casting, side, "catch_td", casting.bit_player, yards)
            self._give(casting, side, "pass_td", _man(side, self.squads[side].passer), yards)
        self._after_touchdown(casting, moment)
        return casting

    def _after_touchdown(self, casting: Casting, moment: Moment) -> None:
        """Extra points, and whatever else a roll scores beyond its row's own play."""
        for number, scored in enumerate(moment.scores):
            if scored.kind == "extra_point":
                self._give(casting, scored.side, "xp", _man(scored.side, self.squads[scored.side].kicker))
            elif number and scored.kind == "two_points":
                self._give(casting, scored.side, "two", None)
            elif number:
                self._give(casting, scored.side, "return_td", casting.bit_player)
        side = moment.before.side
        if moment.kick_doomed or (moment.before.need == "extra-point" and not moment.scores):
            self._give(casting, side, "xp_miss", _man(side, self.squads[side].kicker))

    def _give(self, casting: Casting, side: int, feat: Feat, man: Man | None, yards: int = 0) -> None:
        if man:
            self._people[man] = None
        casting.credits.append(Credit(self._seats[side], feat, man.player.id if man else "", yards))

    def _fill(self, casting: Casting, needs: _Needs, rolling: int) -> None:
        row, men = needs.row, casting.men
        for part, job, other in needs.to_fill:
            side = rolling ^ other
            if part == needs.parts.carrier:
                player = self._carrier(self.squads[side], row, needs.parts, men.get("thrower"))
            elif row.play == "pass" and job in ("rb", "te"):  # wordings for when the target is one
                continue
            else:
                player = self._other(self.squads[side], row, job, men.get("wr" if job == "rb" else "rb"))
            if player:
                men[part] = Man(side, player)
        if carrier := men.get(needs.parts.carrier):
            casting.keeper = needs.parts.may_be_keeper and carrier.player == self.squads[rolling].passer
            if row.play == "pass":
                men |= {part: carrier for part, kind in _TARGETS if carrier.player.position in POSITIONS[kind]}

    def _fill_bit_part(self, casting: Casting, bit_part: BitPart, moment: Moment) -> None:
        effect = moment.row.effect
        is_theirs = effect.defense or effect.does in ("stop", "trade_touchdowns")
        side = moment.before.side ^ is_theirs
        busy = {man.player for man in casting.men.values() if man.side == side}
        casting.bit_player = _man(side, self._bit_player(bit_part, self.squads[side], busy))
        if casting.bit_player:
            casting.men[f"opp_{NOBODY}" if is_theirs else NOBODY] = casting.bit_player

    def _bit_player(self, bit_part: BitPart, squad: Squad, busy: set[Player]) -> Player | None:
        if self._bit_luck is None:
            return None
        busy = busy | squad.out | ({squad.passer} if squad.passer else set())
        return bit_player(bit_part, squad.roster, busy, self._bit_luck)

    def _carrier(self, squad: Squad, row: Row, parts: Parts, thrower: Man | None) -> Player | None:
        scoring = row.effect.does in ("touchdown", "trade_touchdowns")
        if row.by == "qb":
            return squad.passer
        if row.injured:
            return (
                squad.first_choice("receiver", "wide") if row.injured == "wr" else squad.first_choice("rusher", "back")
            )
        role: Role = "receiver" if row.play == "pass" or row.by == "wide" else "rusher"
        return squad.draw(role, kind_wanted(row, parts), scoring=scoring, busy=thrower.player if thrower else None)

    def _other(self, squad: Squad, row: Row, job: str, busy: Man | None) -> Player | None:
        if job in _ROLES:
            player = squad.draw(_ROLES[job], scoring=row.effect.does == "touchdown")
            if player is None and job == "returner":
                return self._bit_player("receiver", squad, set())
            return player
        if job in ("qb", "k", "punter"):
            return {"qb": squad.passer, "k": squad.kicker, "punter": squad.punter}[job]
        is_back = job == "rb" or (job == "thrower" and row.thrower == "back")
        taken = busy.player if busy else None
        return squad.draw("rusher", "back", busy=taken) if is_back else squad.draw("receiver", "wide", busy=taken)


_TARGETS: tuple[tuple[str, Carrier], ...] = (("rb", "back"), ("te", "te"))


def _man(side: int, player: Player | None) -> Man | None:
    return Man(side, player) if player else None
