"""Games to narrate, and a transcript of each: its beats beside the wordings and states behind them."""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from msgspec import convert
from msgspec.structs import replace

from benchmarks.seeded_games import narrate
from games.archive.upgrade import upgrade_team
from games.engine import Setup, legal_inputs, start, step
from games.engine.chaos import start_alone
from games.engine.club import Club
from games.engine.record import replay, replay_from
from games.engine.setup import EDGES, OVERTIMES, SHEETS
from games.nfl.real_players import real_roster
from games.nfl.teams import real_season, real_years
from games.telling.announcer import Announcer
from games.telling.calls.voice import Voice
from games.telling.facts.moment import Moment
from games.telling.reel import narrate_chaos
from games.telling.script.script import phrases
from games.telling.stored.roster import Lineup
from games.telling.stored.story import Beat, Story

CONFORMANCE = Path(__file__).parents[1] / "data" / "games.jsonl"


NAMES = {}  # by club, and then by job
ROSTERS = {}  # by club


def club(city, nickname, *players):
    """With a roster of up to four: a quarterback, a running back, a receiver and a kicker."""
    names = dict(zip(("quarterback", "running_back", "receiver", "kicker"), players, strict=False))
    team = {"club": {"code": nickname[:3], "city": city, "nickname": nickname, **names}}
    upgrade_team(team)
    made = Club(**team["club"])
    NAMES[made], ROSTERS[made] = names, convert(team.get("lineup", {}), Lineup).roster
    return made


NAMED = (
    club("Chicago", "Bears", "McMahon", "Payton", "Gault", "Butler"),
    club("Indianapolis", "Colts", "Manning", "James", "Harrison", "Vanderjagt"),
)
UNNAMED = (club("Atlanta", "Falcons"), club("Philadelphia", "Eagles"))
KEY_OF = {wording: key for key, wordings in phrases().items() for wording in wordings}


def game(setup, inputs, seed, clubs=None):
    """The arguments of `told`. Unless the clubs are given, every other game is between two real teams."""
    away, home = clubs or (NAMED, UNNAMED)[seed % 8 // 4]
    rosters = ROSTERS.get(away, ()), ROSTERS.get(home, ())
    if seed % 2 and not clubs:
        teams = Random(seed).sample(list(real_season(real_years()[seed // 2 % len(real_years())]).values()), 2)
        (away, home), rosters = (team.club for team in teams), tuple(real_roster(team.key) for team in teams)
    setup = replace(setup, home_favored=bool(setup.marks) or seed % 4 > 1)
    return {"setup": setup, "inputs": inputs, "away": away, "home": home, "seed": seed, "rosters": rosters}


def told(*, setup, inputs, **others):
    record = replay(setup, inputs)
    return record.state, narrate(record, **others)


def told_chaos(*, yards, inputs, seed):
    record = replay_from(start_alone(yards), inputs)
    return record.state, narrate_chaos(record, seed=seed)


def play_at_random(state, rng):
    inputs = []
    while not state.over:
        inputs.append(rng.choice(legal_inputs(state)))
        state = step(state, inputs[-1])[0]
    return inputs


def random_game(seed, clubs=None):
    rng = Random(seed)
    setup = Setup(rng.choice(SHEETS), rng.choice(EDGES), rng.random() < 0.5, rng.random() < 0.5)
    if seed % 3:
        marks = (rng.randint(-21, 21), rng.randint(-21, 21)) if seed % 3 == 2 else None
        setup = replace(setup, overtime=rng.choice(OVERTIMES), two_points=rng.random() < 0.5)
        setup = replace(setup, edge="even", marks=marks) if marks else setup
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
        return self.game["setup"].seat(side)


def transcript(arguments):
    lines, said, draws = [], [], []
    tell, read, write, draw = Announcer.tell, Voice.read, Voice.write, Voice.draw

    def telling(announcer, moment):
        beat = tell(announcer, moment)
        if not beat.thrown_out:
            lines.append(Line(beat, moment, said[:], lines[-1].beat.score if lines else (0, 0)))
        said.clear()
        return beat

    def reading(voice, wording, side, facts):
        if wording in KEY_OF:
            said.append((KEY_OF[wording], arguments["setup"].seat(side)))
        return read(voice, wording, side, facts)

    def writing(voice, wording, side, **facts):
        if KEY_OF.get(wording, "").startswith("headline."):
            said.append((KEY_OF[wording], arguments["setup"].seat(side)))
        return write(voice, wording, side, **facts)

    def drawing(voice, wordings, *others):
        draws.append((wordings, draw(voice, wordings, *others)))
        return draws[-1][1]

    with patch.object(Announcer, "tell", telling), patch.multiple(Voice, read=reading, write=writing, draw=drawing):
        state, story = told(**arguments)
    return Transcript(arguments, state.over, story, lines, said, draws)
