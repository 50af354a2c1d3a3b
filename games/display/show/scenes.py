"""A show is a list of scenes: cards and plays, from one game or from several."""

from dataclasses import dataclass, replace

from games.display.game.board import Board, BoardTeam, moment, score_text
from games.display.game.live import LiveGame
from games.display.show.choreography import act_of
from games.display.show.stage import Act
from games.engine.scoresheet import OVERTIME
from games.telling.facts.action import stored_action
from games.telling.facts.moment import RUNBACKS
from games.telling.stored.story import Beat, Highlight, Story

LONGEST_SHOW = 118  # seconds
_SECONDS_A_WORD = 0.13
_SHORTEST_HOLD = 1.5
_STAKES_ON_THE_CARD = 2

# What makes a play big. A story of any release has these facts, and they need no odds.
_BY_TONE = {"touchdown": 6, "safety": 5, "turnover": 4, "rare": 3, "field_goal": 2}
_YARDS_FOR_A_POINT = 15
_TAKING_THE_LEAD = 2
_DECIDING = 6
_OUT_OF_REACH = 17

Teams = tuple[BoardTeam, BoardTeam]
Score = tuple[int, int]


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
    situation: str = ""  # these two are shown while it is acted, so they give nothing away
    lead_in: str = ""
    act: Act | None = None

    @property
    def seconds(self) -> float:
        return self.hold + (self.act.seconds if self.act else 0)


def card(title: str, *lines: str, teams: Teams | None = None, score: Score | None = None, status: str = "") -> Scene:
    hold = 1 + _reading_time(" ".join([title, *lines]))
    return Scene(title=title, lines=lines, hold=hold, teams=teams, status=status, before=score, after=score)


def game_scenes(live: LiveGame) -> list[Scene]:
    """A finished game from its title card to its final score."""
    board, story, teams = live.board, live.story, live.board.teams
    scenes = [title_card(live)]
    for play in play_scenes(board, story):
        last, score = scenes[-1], play.before or (0, 0)
        if last.period <= 2 < play.period:
            scenes.append(card("Halftime", score_text(teams, score), teams=teams, score=score, status="Half"))
        if last.period < OVERTIME <= play.period:
            scenes.append(card("Overtime", score_text(teams, score), teams=teams, score=score, status="OT"))
        scenes.append(play)
    final = card(board.status, board.score_text, story.headline, teams=teams, score=story.score, status=board.status)
    return _cut_to_length([*scenes, final])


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
            scenes.append(_play_scene(board.teams, highlight, lead_in, beats, score, number))
            score = beats[-1].score
    return scenes


def best_plays(board: Board, story: Story, count: int) -> list[Scene]:
    """The game's biggest plays, in the order in which they came."""
    plays = [scene for scene in play_scenes(board, story) if scene.act]
    ranked = sorted(zip(_weights(plays), range(len(plays)), strict=True), reverse=True)
    return [plays[index] for index in sorted(index for _, index in ranked[:count])]


def _weights(plays: list[Scene]) -> list[float]:
    """Scores and long plays weigh most, and more again when they are late, in a close game, or win it."""
    found, deciding = [], None
    for index, play in enumerate(plays):
        before, after = _lead(play.before), _lead(play.after)
        weight: float = _BY_TONE.get(play.tone, 0)
        if weight and play.act:
            weight += abs(play.act.ball[-1].x - play.act.line) / _YARDS_FOR_A_POINT
        if after and before * after <= 0:
            weight, deciding = weight + _TAKING_THE_LEAD, index
        if abs(before) >= _OUT_OF_REACH:
            weight /= 2
        found.append(weight * (1 + min(play.period, 5) / 10))
    if deciding is not None and _lead(plays[-1].after):
        found[deciding] += _DECIDING
    return found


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
        situation=_situation(teams, beat),
        lead_in=" ".join(each.call for each in lead_in),
        act=act_of(beat),
    )


def _situation(teams: Teams, beat: Beat) -> str:
    if beat.drawing is None:
        return ""
    if beat.chart in RUNBACKS:
        return "On the return"
    action = stored_action(beat, beat.drawing)
    what = {"kickoff": "kickoff", "punt": "punt", "field_goal": "kick"}.get(action.move, "ball")
    return f"{teams[action.side].name} {what}"


def _reading_time(text: str) -> float:
    return max(_SHORTEST_HOLD, len(text.split()) * _SECONDS_A_WORD)


def _cut_to_length(scenes: list[Scene]) -> list[Scene]:
    """A long game lingers less on each caption."""
    over = sum(scene.seconds for scene in scenes) - LONGEST_SHOW
    if over <= 0:
        return scenes
    cut = over / max(over, sum(scene.hold - _SHORTEST_HOLD for scene in scenes))
    return [replace(scene, hold=scene.hold - (scene.hold - _SHORTEST_HOLD) * cut) for scene in scenes]
