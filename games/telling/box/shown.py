"""What a game's highlights show of each team, all of which its box score must contain."""

from msgspec import Struct

from games.engine.charts import Row
from games.engine.setup import AWAY, HOME, Setup, Side
from games.telling.box.crews import OnField, crew_of
from games.telling.box.draws import Draws
from games.telling.facts.clock import PERIOD
from games.telling.facts.credits import Casting
from games.telling.facts.field import Placed
from games.telling.facts.moment import RUNBACKS, Moment
from games.telling.facts.squad import Squad
from games.telling.stored.box import PlayKind, Plays
from games.telling.stored.story import Credit

_SACK = 7  # yards lost, where the call gives none
_RUN_BEFORE_A_FUMBLE, _CATCH_BEFORE_A_FUMBLE = 2, 9
_TOO_CLOSE_TO_PUNT = 36
_FROM_SCRIMMAGE = ("pass", "run", "sack", "penalty", "drive")


class ToldPlay(Struct, frozen=True, gc=False):
    """One roll as the announcer settled it."""

    moment: Moment
    placed: Placed | None
    casting: Casting
    clock: int
    on_field: OnField  # the rolling team's

    @property
    def elapsed(self) -> int:
        return PERIOD * self.moment.before.period - self.clock


class Gains(Struct):
    """A team's runs, or its catches. The touchdowns are also among the plays."""

    plays: int = 0
    yards: int = 0
    touchdowns: int = 0
    touchdown_yards: int = 0

    def add(self, yards: int, *, touchdown: bool = False) -> None:
        self.plays += 1
        self.yards += yards
        if touchdown:
            self.touchdowns += 1
            self.touchdown_yards += yards


class Shown:
    """One team's part of the highlights."""

    def __init__(self, side: Side, squad: Squad) -> None:
        self.side, self.squad = side, squad
        self.runs, self.catches = Gains(), Gains()
        self.incomplete = self.picked = self.sacked = self.sack_yards = 0
        self.field_goals = self.missed_field_goals = self.punts = self.credited_punts = self.penalties = 0
        self.ground_covered = 0  # by its offense, in the plays and drives that are drawn
        self.pressures = 0
        self.shut_down: set[tuple[PlayKind, str]] = set()  # a back's "run" or a receiver's "catch", with his id
        self.injuries: list[tuple[int, OnField]] = []  # the second of each, and who played until then
        self.plays: dict[tuple[PlayKind, str], Plays] = {}  # those with no credit; the filling in adds to them

    @property
    def touchdowns(self) -> int:
        return self.runs.touchdowns + self.catches.touchdowns

    @property
    def offense_points(self) -> int:
        return 7 * self.touchdowns + 3 * self.field_goals

    def add_run(self, runner: str, yards: int) -> None:
        self.runs.add(yards)
        self.give("run", runner, 1, yards, yards)

    def add_catch(self, receiver: str, passer: str, yards: int) -> None:
        self.catches.add(yards)
        self.give("catch", receiver, 1, yards, yards)
        self.give("pass", passer, 1, yards, yards)

    def give(self, kind: PlayKind, player: str, count: int, yards: int = 0, longest: int = 0) -> None:
        if not count:
            return
        if had := self.plays.get((kind, player)):
            count, yards, longest = had.count + count, had.yards + yards, max(had.longest, longest)
        self.plays[kind, player] = Plays(self.side, kind, player, count, yards, longest)


def what_is_shown(told: list[ToldPlay], squads: tuple[Squad, Squad], setup: Setup, draws: Draws) -> tuple[Shown, Shown]:
    """`squads` are by the rules' sides."""
    away, home = setup.seated(squads)
    teams = Shown(AWAY, away), Shown(HOME, home)
    by_side = setup.seated(teams)
    for play in told:
        moment = play.moment
        if moment.is_try:
            continue
        for credit in play.casting.credits:
            _count_credit(credit, teams[credit.side], teams[1 - credit.side], play)
        if moment.is_chaos:
            continue
        own, other = by_side[moment.before.side], by_side[1 - moment.before.side]
        _count_play(play, own)
        _count_punt_or_flag(play, own, other)
        if moment.row.also:
            _count_plays_spoken_of(play, own, draws)
        elif moment.row.play == "fumble" and moment.before.need not in RUNBACKS:
            _count_fumbler(play, by_side)
        if moment.row.shows or moment.row.injured:
            _note_trouble(play, own)
    return teams


def _count_credit(credit: Credit, own: Shown, other: Shown, play: ToldPlay) -> None:
    match credit.feat:
        case "run" | "run_td":
            own.runs.add(credit.yards, touchdown=credit.feat == "run_td")
        case "catch" | "catch_td":
            own.catches.add(credit.yards, touchdown=credit.feat == "catch_td")
        case "picked":
            own.picked += 1
        case "sack":
            other.sacked += 1
            measured = play.placed and play.moment.row.play == "sack" and play.placed.yards
            other.sack_yards += measured or _SACK
        case "fg":
            own.field_goals += 1
        case "fg_miss":
            own.missed_field_goals += 1
        case "punt":
            own.credited_punts += 1


def _count_play(play: ToldPlay, own: Shown) -> None:
    """A pass that falls incomplete and a run that is stopped earn no credit, but each is a snap."""
    row, placed, casting = play.moment.row, play.placed, play.casting
    if not placed or row.effect.defense or row.play not in ("pass", "run", "drive"):
        return
    if row.play == "drive" or casting.credits:
        own.ground_covered += max(0, placed.start - placed.spot)
    elif row.play == "pass":
        thrower = casting.men.get("thrower")
        own.incomplete += 1
        own.give("incomplete", thrower.player.id if thrower else play.on_field.passer_id, 1)
    elif not row.also:
        runner = casting.men.get(casting.parts.carrier)
        own.add_run(runner.player.id if runner else "", placed.start - placed.spot)


def _count_fumbler(play: ToldPlay, by_side: tuple[Shown, Shown]) -> None:
    """A player who loses the ball has had it."""
    men = play.casting.men
    if play.casting.parts.carrier:
        return
    if back := men.get("rb") or men.get("opp_rb"):
        by_side[back.side].add_run(back.player.id, _RUN_BEFORE_A_FUMBLE)
    elif receiver := men.get("wr"):
        by_side[receiver.side].add_catch(receiver.player.id, play.on_field.passer_id, _CATCH_BEFORE_A_FUMBLE)


def _count_punt_or_flag(play: ToldPlay, own: Shown, other: Shown) -> None:
    row = play.moment.row
    if row.play == "penalty":
        (own if row.effect.does == "stop" else other).penalties += 1
    if row.play == "punt_return" and not row.effect.defense:
        other.punts += 1
    elif row.play in ("punt", "punt_return") or _ends_in_a_punt(play, row):
        own.punts += 1


def _ends_in_a_punt(play: ToldPlay, row: Row) -> bool:
    moment = play.moment
    if row.effect.does != "stop" or row.play not in _FROM_SCRIMMAGE or row.on_downs:
        return False
    if not moment.before.slot.table:  # in the last two minutes
        return row.effect.time
    if row.effect.fourth:
        return moment.ends_slot
    out_of_range = play.placed is None or play.placed.spot >= _TOO_CLOSE_TO_PUNT
    return out_of_range and not moment.before.need.startswith("fourth")


def _count_plays_spoken_of(play: ToldPlay, own: Shown, draws: Draws) -> None:
    also, passer = play.moment.row.also, play.on_field.passer_id
    assert also
    for yards in also.runs:
        own.add_run(_player_in(play, "run", own, draws), yards)
    for yards in also.scrambles:
        own.add_run(passer, yards)
    for yards in also.catches:
        own.add_catch(_player_in(play, "catch", own, draws), passer, yards)
    own.incomplete += also.incomplete
    own.give("incomplete", passer, also.incomplete)


def _player_in(play: ToldPlay, kind: PlayKind, own: Shown, draws: Draws) -> str:
    """The one whom the call can name, or else anyone by his share."""
    if named := play.casting.men.get("rb" if kind == "run" else "wr"):
        return named.player.id
    crew = crew_of(own.squad.roster, kind, play.on_field, own.squad.style.run_gain)
    return draws.choices(crew.ids, crew.plays)[0]


def _note_trouble(play: ToldPlay, own: Shown) -> None:
    row, men = play.moment.row, play.casting.men
    if row.injured:
        own.injuries.append((play.elapsed, play.on_field))
    if row.shows == "pressure":
        own.pressures += 1
    elif row.shows == "back_stopped" and "rb" in men:
        own.shut_down.add(("run", men["rb"].player.id))
    elif row.shows == "receiver_covered" and "wr" in men:
        own.shut_down.add(("catch", men["wr"].player.id))
