"""Checks on teams, games and Gambler's Games: that they replay, and that their stored results agree."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import astuple

from games.archive.faults import NewerError, require
from games.archive.format import SMALL, Game, Result, Slate
from games.engine import gambler
from games.engine.club import Club
from games.engine.play import Replay, replay
from games.engine.rules import RULES_VERSION
from games.engine.story import AWAY, HOME, Beat, Story

_YEARS = range(1970, 9000)
_LINE_LIMIT = 600  # characters in a headline or a banner
_TEXT_LIMIT = 6000
_YARDS = range(-200, 301)


def check_times(*times: datetime | None) -> None:
    require(all(time.year in _YEARS for time in times if time), "One of its dates is impossible.")


def check_club(club: Club) -> None:
    require(club.nickname.strip() and club.code.strip(), "A team has a blank name or code.")


def check_game(game: Game) -> None:
    """A finished game of earlier rules cannot be replayed, so its story need only agree with itself."""
    _check_rules_version(game.rules_version)
    check_times(game.created_at, game.updated_at, game.result.finished_at if game.result else None)
    check_club(game.away)
    check_club(game.home)
    points = game.undo_points
    require(
        list(points) == sorted(set(points)) and all(0 <= point < len(game.inputs) for point in points),
        "Its steps to undo are not among its inputs.",
    )
    if game.result is None:
        require(not replay(game.setup, game.inputs).state.over, "Its inputs reach the end, but it has no result.")
        return
    _check_story(game.result.story)
    require(game.result.score == game.result.story.score, "Its score is not the one that its story ends with.")
    if game.rules_version == RULES_VERSION:
        _check_replay(game, game.result, replay(game.setup, game.inputs))


def check_slate(slate: Slate) -> None:
    _check_rules_version(slate.rules_version)
    check_times(slate.created_at, slate.updated_at, slate.finished_at)
    for game in slate.games:
        check_game(game)
    require(
        bool(slate.finished_at) == all(game.result for game in slate.games),
        "It must be finished exactly when all its games are.",
    )
    require(slate.finished_at or not slate.review_link, "It has a review, but is not finished.")
    require(_small(points for each in slate.backings for points in each.points), "Its Victory Points are impossible.")
    if slate.rules_version != RULES_VERSION:
        return
    state = gambler.replay([game.setup for game in slate.games], slate.inputs).state
    for game, backing, contest in zip(slate.games, slate.backings, state.contests, strict=True):
        require(
            (game.inputs, bool(game.result)) == (contest.inputs, contest.state.over),
            "Its inputs do not replay to its games.",
        )
        require(backing == contest.backing, "Its inputs do not replay to its Victory Points.")
    require(slate.score == state.score, f"Its score is {slate.score}, but its inputs replay to {state.score}.")


def _check_rules_version(version: int) -> None:
    if version > RULES_VERSION:
        raise NewerError("rules", version, RULES_VERSION)


def _check_replay(game: Game, result: Result, played: Replay) -> None:
    """The words are history, and are kept whatever today's announcer would say."""
    scores = [score[::-1] if game.home_favored else score for score in played.scores]
    require(played.state.over, "It has a result, but its inputs stop before the end.")
    require(
        scores[-1] == result.score,
        "Its score is {}-{}, but its inputs replay to {}-{}.".format(*result.score, *scores[-1]),
    )
    require(
        tuple(beat.given for beat in result.story.beats) == game.inputs
        and [highlight.score for highlight in result.story.highlights] == scores
        and result.story.highlights[-1].period == played.state.period,
        "Its story is not the one that its inputs replay to.",
    )


def _check_story(story: Story) -> None:
    require(story.highlights and all(each.beats for each in story.highlights), "Its story has an empty part.")
    periods = [highlight.period for highlight in story.highlights]
    require(
        periods == sorted(periods) and periods[0] >= 1 and periods[-1] == len(story.line_score),
        "Its story's periods are out of order.",
    )
    require(
        _small(highlight.line for highlight in story.highlights)
        and _small(number for tally in story.tallies for number in astuple(tally))
        and _small(points for period in story.line_score for points in period)
        and len(story.headline) <= _LINE_LIMIT
        and len(story.recap) <= _TEXT_LIMIT
        and all(map(_in_range, story.beats)),
        "Its story has a number or a text that is out of range.",
    )
    running = [0, 0]
    for beat in story.beats:
        for points in beat.points:
            running[points.side] += points.points
        require(tuple(running) == beat.score, "Its story's scores do not add up.")
    by_period = tuple(sum(period[side] for period in story.line_score) for side in (AWAY, HOME))
    require(by_period == story.score, "Its line score does not add up.")


def _in_range(beat: Beat) -> bool:
    return (
        0 <= beat.clock <= SMALL
        and abs(beat.number) <= SMALL
        and len(beat.given) <= 16
        and len(beat.chart) + len(beat.banner) <= _LINE_LIMIT
        and len(beat.call) + len(beat.note) <= _TEXT_LIMIT
        and all(0 <= points.points <= 6 and len(points.text) <= _LINE_LIMIT for points in beat.points)
        and (beat.drawing is None or (beat.drawing.start in _YARDS and beat.drawing.end in _YARDS))
    )


def _small(numbers: Iterable[int]) -> bool:
    return all(0 <= number <= SMALL for number in numbers)
