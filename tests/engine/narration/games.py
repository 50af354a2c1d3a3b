"""Games to narrate, and a transcript of each: its beats beside the wordings and states behind them."""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from games.engine import Setup, legal_inputs, start, step
from games.engine.club import Club
from games.engine.narration import narrate
from games.engine.narration.announcer import Announcer
from games.engine.narration.moment import Moment
from games.engine.narration.script import phrases
from games.engine.narration.voice import Voice
from games.engine.setup import EDGES, SHEETS
from games.engine.story import Beat, Story

CONFORMANCE = Path(__file__).parents[2] / "data" / "games.jsonl"


def club(city, nickname, *players):
    roles = dict(zip(("quarterback", "running_back", "receiver", "kicker"), players, strict=False))
    return Club(code=nickname[:3], city=city, nickname=nickname, **roles)


NAMED = (
    club("Chicago", "Bears", "McMahon", "Payton", "Gault", "Butler"),
    club("Indianapolis", "Colts", "Manning", "James", "Harrison", "Vanderjagt"),
)
UNNAMED = (club("Atlanta", "Falcons"), club("Philadelphia", "Eagles"))
KEY_OF = {wording: key for key, wordings in phrases().items() for wording in wordings}


def game(setup, inputs, seed, clubs=None):
    """The arguments of `narrate`."""
    away, home = clubs or (NAMED, UNNAMED)[seed % 2]
    return {"setup": setup, "inputs": inputs, "away": away, "home": home, "home_favored": seed % 4 > 1, "seed": seed}


def play_at_random(state, rng):
    inputs = []
    while not state.over:
        inputs.append(rng.choice(legal_inputs(state)))
        state = step(state, inputs[-1])[0]
    return inputs


def random_game(seed, clubs=None):
    rng = Random(seed)
    setup = Setup(rng.choice(SHEETS), rng.choice(EDGES), rng.random() < 0.5, rng.random() < 0.5)
    return game(setup, play_at_random(start(setup), rng), seed, clubs)


def conformance_games():
    for seed, line in enumerate(CONFORMANCE.read_text().splitlines()):
        data = json.loads(line)
        yield game(Setup(data["sheet"], data["edge"], data["ties"], data["chaos"]), data["inputs"], seed)


class Line(NamedTuple):
    beat: Beat
    moment: Moment
    said: list  # (phrase key, the AWAY or HOME side that its {team} stands for)
    before: tuple  # the score, as (away, home)


class Transcript(NamedTuple):
    game: dict
    over: bool
    story: Story
    lines: list
    summed_up: list  # what the headline and recap said, as in Line.said
    draws: list  # (the wordings on offer, the one drawn)

    def seat(self, side):
        return side ^ self.game["home_favored"]


def transcript(arguments):
    lines, said, draws = [], [], []
    tell, read, draw = Announcer.tell, Voice.read, Voice.draw

    def telling(announcer, moment):
        beat = tell(announcer, moment)
        lines.append(Line(beat, moment, said[:], lines[-1].beat.score if lines else (0, 0)))
        said.clear()
        return beat

    def reading(voice, wording, side, facts):
        if wording in KEY_OF:
            said.append((KEY_OF[wording], side ^ arguments["home_favored"]))
        return read(voice, wording, side, facts)

    def drawing(voice, wordings, side=None):
        draws.append((wordings, draw(voice, wordings, side)))
        return draws[-1][1]

    with patch.object(Announcer, "tell", telling), patch.multiple(Voice, read=reading, draw=drawing):
        state, story = narrate(**arguments)
    return Transcript(arguments, state.over, story, lines, said, draws)
