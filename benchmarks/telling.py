"""How well games are told: `python -m benchmarks.telling`.

Recaps, the clock and wear are measured on the stories' own text and stored facts, as a reader would find them.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from random import Random
from statistics import correlation, mean
from unittest.mock import patch

from tabulate import tabulate

from benchmarks.seeded_games import SeededGame, seeded_game
from games.engine import State, play_out, replay, start
from games.engine.matchup import billing
from games.engine.odds import table_for
from games.engine.setup import FAVORED
from games.nfl.real_players import real_roster
from games.telling.facts.chance import win_chance
from games.telling.facts.credits import kind_wanted
from games.telling.facts.moment import moment_of
from games.telling.facts.parts import parts_of
from games.telling.facts.squad import KEPT_FOR
from games.telling.recap import recap, turning
from games.telling.recap.outcome import Outcome
from games.telling.script.wording import clock_text
from games.telling.stored.names import surname
from games.telling.stored.story import Beat, Story

Told = list[tuple[SeededGame, Story]]
Figure = tuple[str, str]

SEASON = 285
TENTH_GAME = 10
SEASONS_OF_WEAR = 60
SETUPS_FOR_ODDS, GAMES_FOR_ODDS = 8, 100


def percent(hits: Iterable[bool]) -> str:
    counted = list(hits)
    return f"{mean(counted):.1%} of {len(counted):,}"


def masked(text: str, game: SeededGame) -> str:
    """A text with no names or numbers, so that two uses of one wording are equal."""
    players = [player.name for team in (game.away, game.home) for player in real_roster(team.key)]
    teams = [name for team in (game.away, game.home) for name in (team.club.name, team.club.city, team.club.nickname)]
    for name in sorted({*players, *map(surname, players), *teams}, key=len, reverse=True):
        text = text.replace(name, "X")
    text = re.sub(r"\d[\d:-]*", "0", text).lower()
    return re.sub(r"(?:(?:the )?x(?:'s?)? ?)+(?:(?:coach|punter) x ?)?|coach x ?", "x ", text).replace("an 0", "a 0")


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text)


def lead(side: int, score: tuple[int, int]) -> int:
    return score[side] - score[1 - side]


def winner(story: Story) -> int:
    return int(story.score[1] > story.score[0])


def deficit(story: Story) -> int:
    return story.tallies[winner(story)].largest_deficit


def top_five(texts: list[str]) -> str:
    """The share of a season that the five commonest make up, in the mean season and the worst."""
    seasons = [texts[at : at + SEASON] for at in range(0, len(texts) - SEASON + 1, SEASON)]
    shares = [sum(count for _, count in Counter(season).most_common(5)) / SEASON for season in seasons]
    return f"{mean(shares):.1%}, at worst {max(shares):.1%}"


def recaps(told: Told) -> Iterator[Figure]:
    won = [(game, story) for game, story in told if story.score[0] != story.score[1]]
    overtime = [story for _, story in won if len(story.line_score) > 4 and any(map(any, story.line_score[:4]))]
    yield "Overtime wins whose recap says how the game was tied", percent("tied it" in s.recap for s in overtime)
    comebacks = [story for _, story in won if deficit(story) >= 10]
    in_headline = (re.search(rf"(?<![\d-]){deficit(story)}\b(?!-\d)", story.headline) for story in comebacks)
    yield "Comebacks from 10 down that are in the headline", percent(map(bool, in_headline))
    bare = (re.search(r"-yard (?:pass|run|catch|[a-z ]*return)(?![^.]*touchdown)", story.recap) for _, story in told)
    yield "Recaps that tell a touchdown without the word", percent(map(bool, bare))
    stuns = [(game, story) for game, story in won if re.search("stun|shock|upset", story.headline + story.recap)]
    by_favorite = (
        billing(game.record.setup)[0] == "even" or billing(game.record.setup)[1] == winner(story)
        for game, story in stuns
    )
    yield "“Stun”, “shock” or “upset” for a team that was not the underdog", percent(by_favorite)
    yield "Five commonest opening sentences", top_five([sentences(masked(s.recap, game))[0] for game, s in told])
    yield "Five commonest headlines", top_five([masked(story.headline, game) for game, story in told])


def is_snap(beat: Beat) -> bool:
    return beat.chart.startswith(("highlight", "scoring", "fourth", "goal-line")) and not beat.thrown_out


def clock(told: Told) -> Iterator[Figure]:
    beats = [[(each.period, beat) for each in story.highlights for beat in each.beats] for _, story in told]
    early = (any(beat.given == "onside" and beat.clock > 300 for _, beat in game) for game in beats)
    yield "Games with an onside kick called with over 5:00 left", percent(early)
    snaps = ([(period, beat.clock) for period, beat in game if is_snap(beat) and beat.clock] for game in beats)
    yield (
        "Games with two snaps at one time",
        percent(any(len(list(same)) > 1 for _, same in groupby(game)) for game in snaps),
    )
    minutes = Counter(
        (period, beat.clock // 60) for game in beats for period, beat in game if beat.points and period < 5
    )
    period, minute = min(((period, minute) for period in (1, 2, 3, 4) for minute in range(14)), key=minutes.__getitem__)
    share = minutes[period, minute] / mean(minutes.values())
    where = f"quarter {period}, from {clock_text(60 * minute + 60)}"
    yield "The minute with fewest scores, after a quarter's first", f"{share:.0%} of the mean ({where})"


def wear(told: Told) -> Iterator[Figure]:
    for label, followed in (("a followed team's", True), ("any other team's", False)):
        stale: list[bool] = []
        for season in range(min(SEASONS_OF_WEAR, len(told) // TENTH_GAME)):
            heard, said = "", set[str]()
            for number, (game, story) in enumerate(told[season * TENTH_GAME :][:TENTH_GAME], 1):
                if followed:
                    story = game.story(heard)
                    heard = story.heard
                calls = [set(sentences(masked(beat.call, game))) for beat in story.beats if beat.call]
                if number == TENTH_GAME:
                    stale += [call <= said for call in calls]
                said.update(*calls)
        yield f"Calls with no new sentence in {label} tenth game", percent(stale)


def exact_chance(state: State) -> float:
    chances = table_for(state.setup).chances(state)
    return chances[state.setup.seat(FAVORED)] + chances.tie / 2


def outcome_of(game: SeededGame) -> Outcome:
    with patch.object(recap, "turning_points", wraps=recap.turning_points) as asked:
        game.story()
    outcome: Outcome = asked.call_args.args[0]
    return outcome


def estimate(told: Told) -> Iterator[Figure]:
    """The recap's quick win chance against the exact odds."""
    quick, exact, errors, has_biggest = [], [], [], []
    for first, _ in told[:SETUPS_FOR_ODDS]:
        setup = first.record.setup
        for seed in range(GAMES_FOR_ODDS):
            game = replace(first, record=replay(setup, play_out(start(setup), Random(seed))[1]))
            ours = outcome_of(game)
            with patch.object(turning, "win_chance", exact_chance):
                swings = [turn.swing for turn in outcome_of(game).turns]
            quick += [turn.swing for turn in ours.turns]
            exact += swings
            errors += [abs(win_chance(state) - exact_chance(state)) for state in game.record.states]
            has_biggest.append(ours.turns[swings.index(max(swings))] in recap.turning_points(ours))
    yield "The quick win chance's mean error", f"{mean(errors):.3f}"
    yield "Its swings' correlation with the exact ones", f"{correlation(quick, exact):.2f}"
    yield "Recaps that tell the exact odds' biggest swing", percent(has_biggest)


def kept_for(told: Told) -> Iterator[Figure]:
    """What `KEPT_FOR` should hold."""
    feats = {"run": "rusher", "run_td": "rusher", "catch": "receiver", "catch_td": "receiver"}
    kinds: dict[tuple[str, bool], Counter[str | None]] = {key: Counter() for key in KEPT_FOR}
    for game, _ in told:
        for moment in map(moment_of, game.record.steps):
            parts = parts_of(moment.row)
            feat = parts.earned[0][0] if parts.earned and not moment.thrown_out else ""
            if feat in feats and moment.row.by != "nobody":
                kinds[feats[feat], feat.endswith("_td")][kind_wanted(moment.row, parts)] += 1
    for (role, scoring), counts in kinds.items():
        shares = (f"{kind} {count / counts.total():.0%}" for kind, count in sorted(counts.items(), key=str) if kind)
        yield f"Kept for one kind of {role}, {'scores' if scoring else 'plays'}", ", ".join(shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="on each scoresheet")
    count = parser.parse_args().games
    columns = []
    for matchup in (False, True):
        games = [seeded_game(seed, matchup=matchup) for seed in range(count)]
        told = [(game, game.story()) for game in games]
        columns.append([figure for measure in (recaps, clock, wear, estimate, kept_for) for figure in measure(told)])
    rows = [(label, printed, matchup) for (label, printed), (_, matchup) in zip(*columns, strict=True)]
    print(tabulate(rows, ("", "Printed scoresheet", "Matchup scoresheet"), "github"))


if __name__ == "__main__":
    main()
