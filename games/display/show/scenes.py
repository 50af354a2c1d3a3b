"""A show is a list of scenes: cards and plays, from one game or from several."""

from dataclasses import dataclass, replace

from games.display.box_score import leaders
from games.display.game.board import Board, moment, score_text
from games.display.game.live import LiveGame
from games.display.show.captions import Score, SetUp, Teams, set_up
from games.display.show.film import Film, film_of
from games.engine.chaos import FIELD
from games.engine.scoresheet import OVERTIME
from games.telling.facts.action import stored_action
from games.telling.stored.story import Beat, Highlight, Person, Story

LONGEST_SHOW = 120  # seconds
REPLAYED, REPLAY_PACE = 2.5, 0.5  # the seconds at a play's end that are shown again, and how fast
_SECONDS_A_WORD = 0.15
_SHORTEST_HOLD = 2.0
_STAKES_ON_THE_CARD = 2

# What makes a play big. A story of any release has these facts, and they need no odds.
_BY_TONE = {"touchdown": 5, "safety": 5, "turnover": 4, "rare": 2, "field_goal": 2}
_YARDS_FOR_A_POINT = 7
_YARDS_OF_A_KICK_FOR_A_POINT = 25
_PLUNGE = 5  # a run no longer than this is only a heap of players
_TAKING_THE_LEAD = 2
_DECIDING = 4  # and twice that from the fourth quarter on
_OUT_OF_REACH = 17


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A card has a title and lines. A play has a banner for its title and its call for its one line."""

    title: str
    lines: tuple[str, ...]
    hold: float  # seconds for reading them, after any act
    teams: Teams | None = None
    status: str = ""  # the clock, or "Final"
    before: Score | None = None  # a scene with no score shows none
    after: Score | None = None
    highlight: int = 0  # its number in its game. A card has none.
    period: int = 0
    tone: str = ""
    side: int = 0  # whom the banner is about
    lead_in: str = ""  # calls that come before the play, and give nothing away
    beat: Beat | None = None  # the one that is acted
    people: tuple[Person, ...] = ()
    is_replay: bool = False
    leaders: tuple[tuple[int, str, str], ...] = ()  # on a final card: a side, a player and what he did

    @property
    def film(self) -> Film | None:
        return film_of(self.beat, self.people) if self.beat else None

    @property
    def set_up(self) -> SetUp:
        if self.beat and self.film and self.teams and self.before:
            return set_up(self.beat, self.film.line, self.teams, self.before)
        return SetUp()

    @property
    def seconds(self) -> float:
        acted = self.film.seconds if self.film else 0
        return (min(acted, REPLAYED) + self.hold) / REPLAY_PACE if self.is_replay else acted + self.hold


def card(title: str, *lines: str, teams: Teams | None = None, score: Score | None = None, status: str = "") -> Scene:
    hold = 1 + _reading_time(" ".join([title, *lines]))
    return Scene(title=title, lines=lines, hold=hold, teams=teams, status=status, before=score, after=score)


def game_scenes(live: LiveGame, *, acted: bool = True) -> list[Scene]:
    """A finished game from its title card to its final score. Unless it is `acted`, it has only the calls."""
    board, story, teams = live.board, live.story, live.board.teams
    scenes, biggest = [title_card(live)], best_plays(board, story, 1)
    for play in play_scenes(board, story):
        last, score = scenes[-1], play.before or (0, 0)
        if last.period <= 2 < play.period:
            scenes.append(card("Halftime", score_text(teams, score), teams=teams, score=score, status="Half"))
        if last.period < OVERTIME <= play.period:
            scenes.append(card("Overtime", score_text(teams, score), teams=teams, score=score, status="OT"))
        scenes.append(play if acted else replace(play, beat=None))
        if acted and play in biggest:
            scenes.append(replace(play, is_replay=True, before=play.after, hold=0.8))
    final = card(board.status, story.headline, teams=teams, score=story.score, status=board.status)
    return _cut_to_length([*scenes, replace(final, leaders=leaders(story))])


def title_card(live: LiveGame) -> Scene:
    game, (away, home) = live.game, live.board.teams
    lines = [line for line in (game.occasion, live.meeting, *live.stakes[:_STAKES_ON_THE_CARD]) if line]
    title = f"{away.name} {'vs.' if game.neutral else 'at'} {home.name}"
    return card(title, *lines, teams=(away, home), status="Kickoff")


def play_scenes(board: Board, story: Story) -> list[Scene]:
    scenes: list[Scene] = []
    score = (0, 0)
    for number, highlight in enumerate(story.highlights, 1):
        for lead_in, beats in _plays(highlight):
            scene = _play_scene(board.teams, highlight, lead_in, beats, score, number)
            scenes.append(replace(scene, people=story.players))
            score = beats[-1].score
    return scenes


def best_plays(board: Board, story: Story, count: int) -> list[Scene]:
    """The game's biggest plays, in the order in which they came."""
    plays = [scene for scene in play_scenes(board, story) if scene.beat]
    ranked = sorted(zip(_weights(plays), range(len(plays)), strict=True), reverse=True)
    return [plays[index] for index in sorted(index for _, index in ranked[:count])]


def _weights(plays: list[Scene]) -> list[float]:
    """Scores and long plays weigh most, and more again when they are late, in a close game, or win it."""
    leads = [(_lead(play.before), _lead(play.after)) for play in plays]
    go_ahead = [index for index, (before, after) in enumerate(leads) if after and before * after <= 0]
    found = []
    for index, play in enumerate(plays):
        weight, is_plunge = _sight(play)
        if index in go_ahead:
            weight += _TAKING_THE_LEAD
        if is_plunge:
            weight /= 3
        if index in go_ahead[-1:] and leads[-1][1]:
            weight += _DECIDING * (2 if play.period >= 4 else 1)
        if abs(leads[index][0]) >= _OUT_OF_REACH:
            weight *= 0.7
        found.append(weight * (1 + min(play.period, 5) / 10))
    return found


def _sight(play: Scene) -> tuple[float, bool]:
    """How much there is to see, whatever the score, and whether it is a plunge."""
    assert play.beat
    assert play.beat.drawing
    drawing = play.beat.drawing
    action, weight = stored_action(play.beat, drawing), _BY_TONE.get(play.tone, 0)
    yards = abs(max(0, min(FIELD, drawing.end)) - drawing.start)
    if action.move in ("drive", "penalty") or action.ending == "incomplete":
        return weight / 2, False
    if drawing.path == "kick" or ((action.move, action.ending) == ("kickoff", "returned") and not weight):
        return weight + yards / _YARDS_OF_A_KICK_FOR_A_POINT, False
    return weight + yards / _YARDS_FOR_A_POINT, (action.move, action.ending) == ("run", "down") and yards <= _PLUNGE


def _lead(score: Score | None) -> int:
    return score[0] - score[1] if score else 0


def _plays(highlight: Highlight) -> list[tuple[list[Beat], list[Beat]]]:
    """Each drawn beat with those that have nothing to draw, which either lead in to it or finish it."""
    plays: list[tuple[list[Beat], list[Beat]]] = []
    waiting: list[Beat] = []
    for beat in highlight.beats:
        if beat.thrown_out:
            continue
        if beat.drawing or (beat.points and not plays):
            plays.append((waiting, [beat]))
            waiting = []
        elif plays and (beat.points or beat.tone in ("try", "stop")):
            plays[-1][1].extend([*waiting, beat])
            waiting = []
        else:
            waiting.append(beat)
    if plays:
        plays[-1][1].extend(waiting)
    elif waiting:
        plays.append(([], waiting))
    return plays


def _play_scene(
    teams: Teams, highlight: Highlight, lead_in: list[Beat], beats: list[Beat], before: Score, number: int
) -> Scene:
    beat, call = beats[0], " ".join(beat.call for beat in beats)
    return Scene(
        title=beat.banner,
        lines=(call,),
        hold=_reading_time(call),
        teams=teams,
        status=moment(highlight.period, beat.clock),
        before=before,
        after=beats[-1].score,
        highlight=number,
        period=highlight.period,
        tone=beat.tone,
        side=beat.side,
        lead_in=" ".join(each.call for each in lead_in),
        beat=beat if beat.drawing else None,
    )


def _reading_time(text: str) -> float:
    return max(_SHORTEST_HOLD, len(text.split()) * _SECONDS_A_WORD)


def _cut_to_length(scenes: list[Scene]) -> list[Scene]:
    """A long game lingers less on each caption."""
    over = sum(scene.seconds for scene in scenes) - LONGEST_SHOW
    if over <= 0:
        return scenes
    spare = [max(0, scene.hold - _SHORTEST_HOLD) for scene in scenes]
    cut = over / max(over, sum(spare))
    return [replace(scene, hold=scene.hold - extra * cut) for scene, extra in zip(scenes, spare, strict=True)]
