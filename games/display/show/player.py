"""Scenes as templates/show/player.html and static/js/show.js take them."""

import json
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.html import json_script

from games.display.game.board import Board
from games.display.show.captions import Teams, scorer_card
from games.display.show.field import look, waiting
from games.display.show.scenes import REPLAY_PACE, REPLAYED, Scene
from games.engine.setup import HOME
from games.telling.facts.action import stored_action

_SETBACKS = ("incomplete", "intercepted", "fumbled", "wide", "left", "short", "post", "blocked", "returned")


class _Compact(json.JSONEncoder):
    """A show is mostly short numbers, so spaces would be a fifth of it."""

    item_separator, key_separator = ",", ":"


def player_context(scenes: list[Scene]) -> dict[str, Any]:
    """Each pair of teams is sent once, with no score, and scenes refer to it by its place."""
    games: list[Teams] = []
    data = []
    for scene in scenes:
        if scene.teams and scene.teams not in games:
            games.append(scene.teams)
        data.append(_data(scene, games.index(scene.teams) if scene.teams else None))
    show = {
        "scenes": data,
        "looks": [look(*teams) for teams in games],
        "empty": msgspec.to_builtins(waiting(None)),
        "replay": {"seconds": REPLAYED, "pace": REPLAY_PACE},
    }
    return {"show": json_script(show, encoder=_Compact), "boards": [_blank_board(teams) for teams in games]}


def _blank_board(teams: Teams) -> Board:
    return Board(replace(teams[0], score=0), replace(teams[1], score=0), "")


def _data(scene: Scene, game: int | None) -> dict[str, Any]:
    return {
        "title": scene.title,
        "lines": scene.lines,
        "hold": round(scene.hold, 1),
        "game": game,
        "status": scene.status,
        "before": scene.before,
        "after": scene.after,
        "highlight": scene.highlight,
        "tone": scene.tone,
        "side": scene.side,
        "leadIn": scene.lead_in,
        "down": scene.set_up.down,
        "setUp": scene.set_up.line,
        "scorer": scorer_card(scene.beat, scene.people) if scene.beat else None,
        "cheer": _cheer(scene),
        "isReplay": scene.is_replay,
        "leaders": scene.leaders,
        "film": msgspec.to_builtins(scene.film),
    }


def _cheer(scene: Scene) -> float:
    """What the home crowd makes of it, from a groan at -1 to a roar at 1."""
    beat = scene.beat
    if beat is None or beat.drawing is None or scene.is_replay:
        return 0
    if beat.points:
        return (1 if beat.side == HOME else -1) * (0.7 if beat.tone == "field_goal" else 1)
    action = stored_action(beat, beat.drawing)
    is_setback = action.ending in _SETBACKS or beat.tone == "stop"
    return (1 if (action.side == HOME) != is_setback else -1) * (0.8 if beat.tone == "turnover" else 0.4)
