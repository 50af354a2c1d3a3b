"""Checks on teams, games and Gambler's Games: that they replay, and that their stored results agree."""

from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec.structs import astuple

from games.archive.faults import NewerError, require
from games.archive.format import SMALL, GameEntry, ResultEntry, SlateEntry
from games.engine import gambler
from games.engine.club import Club
from games.engine.gambler.par import par_for
from games.engine.record import GameRecord, replay
from games.engine.rules import RULES_VERSION
from games.engine.setup import AWAY, HOME
from games.telling.stored.figures import figures_of, player_lines
from games.telling.stored.story import Beat, Story
from games.telling.stored.totals import added

_YEARS = range(1970, 9000)
_LINE_LIMIT = 600  # characters in a headline or a banner
_TEXT_LIMIT = 6000
_YARDS = range(-200, 301)
_LATERALS = range(20)
_OF_TEAM_AND_PLAYERS = (
    *("pass_attempts", "completions", "passing_yards", "interceptions_thrown"),
    *("carries", "rushing_yards"),
)


def check_times(*times: datetime | None) -> None:
    require(all(time.year in _YEARS for time in times if time), "One of its dates is impossible.")


def check_club(club: Club) -> None:
    require(club.nickname.strip() and club.code.strip(), "A team has a blank name or code.")


def check_game(game: GameEntry) -> None:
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


def check_slate(slate: SlateEntry) -> None:
    _check_rules_version(slate.rules_version)
    check_times(slate.created_at, slate.updated_at, slate.finished_at)
    for game in slate.games:
        check_game(game)
    require(
        bool(slate.finished_at) == all(game.result for game in slate.games),
        "It must be finished exactly when all its games are.",
    )
    require(slate.finished_at or not slate.review_link, "It has a review, but is not finished.")
    backings = slate.backings + slate.rival_backings
    require(_small(points for each in backings for points in each.points), "Its Victory Points are impossible.")
    _check_daily_and_challenge(slate)
    if slate.rules_version != RULES_VERSION:
        return
    setups = [game.setup for game in slate.games]
    state = gambler.replay(setups, slate.inputs).state
    for game, backing, contest in zip(slate.games, slate.backings, state.contests, strict=True):
        require(
            (game.inputs, bool(game.result)) == (contest.inputs, contest.state.over),
            "Its inputs do not replay to its games.",
        )
        require(backing == contest.backing, "Its inputs do not replay to its Victory Points.")
    require(slate.score == state.score, f"Its score is {slate.score}, but its inputs replay to {state.score}.")
    if slate.par is not None:
        require(slate.par == par_for(setups, slate.inputs), "Its par is not the one that its dice give.")


def _check_daily_and_challenge(slate: SlateEntry) -> None:
    require(
        slate.finished_at or (slate.par is None and not slate.challenge_link and not slate.rival_backings),
        "It has a par, a challenge link or a rival's card, but is not finished.",
    )
    require(len(slate.rival_backings) in (0, len(slate.games)), "Its rival's card does not have eight games.")
    require(slate.day in (None, slate.created_at.astimezone(UTC).date()), "Its day is not the one on which it began.")


def _check_rules_version(version: int) -> None:
    if version > RULES_VERSION:
        raise NewerError("rules", version, RULES_VERSION)


def _check_replay(game: GameEntry, result: ResultEntry, played: GameRecord) -> None:
    """The words are history, and are kept whatever today's announcer would say."""
    scores = [game.setup.seated(score) for score in played.scores]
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
    _check_credits(story)
    _check_box(story)
    running = [0, 0]
    for beat in story.beats:
        for points in beat.points:
            running[points.side] += points.points
        require(tuple(running) == beat.score, "Its story's scores do not add up.")
    by_period = tuple(sum(period[side] for period in story.line_score) for side in (AWAY, HOME))
    require(by_period == story.score, "Its line score does not add up.")


def _check_credits(story: Story) -> None:
    credits = [credit for beat in story.beats for credit in beat.credits]
    known = {(person.side, person.id) for person in story.players}
    require(
        all(
            credit.yards in _YARDS and (not credit.player or (credit.side, credit.player) in known)
            for credit in credits
        ),
        "Its story credits a play that is impossible, or a player that it does not list.",
    )
    if credits:
        points = (figures_of(each for each in credits if each.side == side).points for side in (AWAY, HOME))
        require(tuple(points) == story.score, "Its players' points do not add up to its score.")


def _check_box(story: Story) -> None:
    if story.box is None:
        return
    known = {(person.side, person.id) for person in story.players}
    require(
        all(not plays.player or (plays.side, plays.player) in known for plays in story.box.plays),
        "Its box score has a player that its story does not list.",
    )
    lines = player_lines(story)
    away, home = (added(line.figures.totals(whole_game=True) for line in lines if line.side == side) for side in (0, 1))
    for team, own, other in zip(story.box.teams, (away, home), (home, away), strict=True):
        require(
            all(getattr(team, name) == getattr(own, name) for name in _OF_TEAM_AND_PLAYERS)
            and (own.catches, own.receiving_yards) == (own.completions, own.passing_yards)
            and (other.sacks, other.interceptions) == (team.sacks_taken, team.interceptions_thrown),
            "Its box score does not add up.",
        )


def _in_range(beat: Beat) -> bool:
    return (
        0 <= beat.clock <= SMALL
        and abs(beat.number) <= SMALL
        and len(beat.given) <= 16
        and len(beat.chart) + len(beat.banner) <= _LINE_LIMIT
        and len(beat.call) + len(beat.note) <= _TEXT_LIMIT
        and all(0 <= points.points <= 6 and len(points.text) <= _LINE_LIMIT for points in beat.points)
        and (beat.drawing is None or (beat.drawing.start in _YARDS and beat.drawing.end in _YARDS))
        and (beat.action is None or ((beat.action.turn or 0) in _YARDS and beat.action.laterals in _LATERALS))
    )


def _small(numbers: Iterable[int]) -> bool:
    return all(0 <= number <= SMALL for number in numbers)
