"""A Gambler's Game in play: four scoreboards, the game on air and the running score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from msgspec import structs

from games.display.gambler.booths import Booth, BoothTeam, booths_of
from games.display.game.board import Clip, Play, score_text
from games.display.game.prompts import CALL_NAMES
from games.engine.gambler.card import SLATE_SIZE
from games.engine.gambler.coaching import bold_in_six
from games.engine.gambler.scoring import TARGET, WORTH
from games.engine.gambler.state import (
    STAY_OPEN,
    Coached,
    Declared,
    Event,
    Lapsed,
    Offer,
    Played,
    PointsPlaced,
    slate_of,
)
from games.models import Game, Slate
from games.selectors.gambler import replayed
from games.words import counted, the

_RECENT_CLIPS = 12


def _points_text(points: int) -> str:
    return counted(points, "Victory Point")


def _odds_text(call: str, in_six: int) -> str:
    return f"{CALL_NAMES[call].lower()} on {1 if in_six == 1 else f'1 to {in_six}'}, a {in_six} in 6 chance"


class LiveSlate:
    def __init__(self, slate: Slate, games: Sequence[Game]) -> None:
        played = replayed(slate, games)
        self.slate, self.state, self.events = slate, played.state, played.events
        self.booths = booths_of(slate, games)
        self._played = [event for event in self.events if isinstance(event, Played)]
        self.up_next = self.booths[self.state.turn]
        # The game of the latest roll stays on air until the next one, so that its result is always seen.
        self.on_air = self.booths[self._played[-1].game] if self._played and not self.state.held else self.up_next

    @property
    def late(self) -> bool:
        return self.on_air.index >= SLATE_SIZE

    @property
    def this_slate(self) -> list[Booth]:
        return [self.booths[game] for game in slate_of(self.on_air.index)]

    @property
    def other_slate(self) -> list[Booth]:
        return self.booths[:SLATE_SIZE] if self.late else self.booths[SLATE_SIZE:]

    @property
    def offered(self) -> list[str]:
        return [offer.given for offer in self.state.offers]

    @property
    def one_die(self) -> bool:
        return self.state.need == "coach"

    @property
    def default(self) -> str:
        """What Space does at a decision. It is no advice, since the decisions are the whole game."""
        if not self.state.held:
            return STAY_OPEN
        rolling = Offer(self.state.turn, self.state.contest.state.side).given
        return rolling if rolling in self.offered else self.offered[0]

    @property
    def last_backed(self) -> BoothTeam | None:
        """The team that had the last Victory Point, if it can have this one."""
        last = next((given for given in reversed(self.slate.inputs) if given.startswith("back-")), "")
        seats = (seat for booth in self.this_slate for seat in booth.seats)
        return next((seat for seat in seats if seat.given == last and last in self.offered), None)

    @property
    def goal(self) -> str:
        needed = TARGET - self.state.score
        if needed <= 0:
            return f"Now stay at {TARGET} or more"
        if needed > WORTH["declared"] * sum(not contest.state.over for contest in self.state.contests):
            return f"{TARGET} is out of reach"
        return f"Need {needed} more for {TARGET}" if self.state.score else f"Need {TARGET} to win"

    @property
    def projected(self) -> int:
        """The score if this slate's games ended as they stand."""
        return self.state.score + sum(booth.worth for booth in self.this_slate if not booth.live.game.finished)

    @property
    def latest(self) -> list[Play]:
        if self.state.held or not self._played:
            return []
        live = self.on_air.live
        first = self._played[-1].index + 1 - len(live.latest)
        return [self._with_die(play, Played(self.on_air.index, at)) for at, play in enumerate(live.latest, first)]

    @cached_property
    def recent(self) -> list[Clip]:
        """The latest highlights of all the games, newest first."""
        clips: list[Clip] = []
        left = list(self._played)
        while left and len(clips) < _RECENT_CLIPS:
            clip = self._clip_ending(left[-1])
            del left[-len(clip.plays) :]
            clips.append(replace(clip, number=len(clips) + 1))
        return clips

    @property
    def news(self) -> str:
        """What became of the latest doubles or declaration, until the next roll."""
        if self.state.held or not self.events:
            return ""
        return self._news_of(self.events[-2 if isinstance(self.events[-1], Played) and self.events[1:] else -1])

    @property
    def prompt(self) -> str:
        booth, game = self.up_next, self.state.contest.state
        if self.state.need == "points":
            return f"Doubles! Place {_points_text(self.state.points_due)}."
        if self.state.need == "declaration" and booth.pick:
            return f"End of the third quarter. Declare victory for {the(booth.pick.name)}?"
        if self.state.need == "coach":
            return f"The {booth.team(game.side).name} coach's die: {_odds_text(game.choices[1], bold_in_six(game))}."
        if booth is self.on_air:
            return booth.live.prompt
        handover = "The second slate kicks off" if booth not in self.this_slate else f"Over to game {booth.number}"
        return f"{handover}. {booth.live.prompt}"

    def _news_of(self, event: Event) -> str:
        booth = self.booths[event.game]
        match event:
            case PointsPlaced():
                return f"{_points_text(event.points)} to {the(booth.team(event.side).name)}."
            case Declared():
                return f"You declared victory for {the(booth.team(event.side).name)}."
            case Lapsed():
                return "Doubles, but no game is open, so the points lapse."
        return ""

    def _clip_ending(self, last: Played) -> Clip:
        """The highlight that this input ends, with its score in words even if unchanged, to name the game."""
        live, first = self.booths[last.game].live, 0
        for clip in live.clips:
            if first + len(clip.plays) > last.index:
                break
            first += len(clip.plays)
        plays = [self._with_die(play, Played(last.game, at)) for at, play in enumerate(clip.plays, first)]
        return replace(clip, plays=plays, score_text=score_text(live.board.teams, plays[-1].beat.score))

    @cached_property
    def _coached(self) -> dict[Event, Coached]:
        pairs = zip(self.events, self.events[1:], strict=False)
        return {played: coached for coached, played in pairs if isinstance(coached, Coached)}

    def _with_die(self, play: Play, played: Played) -> Play:
        """A coach's call, with the die that settled it."""
        if not (coached := self._coached.get(played)):
            return play
        call = f"{play.beat.call} (Coach's die: {coached.die}; {_odds_text(coached.bold, coached.bold_in_six)}.)"
        return replace(play, beat=structs.replace(play.beat, given=coached.die, call=call))
