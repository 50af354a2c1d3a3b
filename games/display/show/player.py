"""Scenes as templates/show/player.html and static/js/show.js take them."""

import json
from dataclasses import replace
from typing import Any

from django.utils.html import json_script

from games.display.game.board import Board
from games.display.show.field import ends, packed, turf
from games.display.show.scenes import Scene, Teams
from games.display.show.stadium import HEIGHT, WIDTH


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
    return {
        "scenes": json_script(data, encoder=_Compact),
        "games": [{"board": _blank_board(teams), "ends": ends(*teams)} for teams in games],
        "turf": turf(),
        "view_box": f"0 0 {WIDTH} {HEIGHT}",
    }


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
        "situation": scene.situation,
        "leadIn": scene.lead_in,
        "act": packed(scene.act) if scene.act else None,
    }
