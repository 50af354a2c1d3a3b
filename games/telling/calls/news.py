"""What is worth saying of a league game's stakes, the greatest news first. Sides are the rules' sides."""

from collections.abc import Iterator

from msgspec import Struct

from games.engine.club import record_text
from games.engine.setup import Setup
from games.telling.calls.voice import Fact
from games.telling.facts.moment import leader_in
from games.telling.script.script import fixed, in_words
from games.telling.script.wording import score_text
from games.telling.stored.stakes import Prize, Stakes, TeamStakes

A_RUN = 4  # games
# News that takes the headline only from a game with nothing else to it.
_MINOR = frozenset({"streak", "ends_streak", "ends_skid", "winless", "revenge", "milestone"})


class News(Struct, frozen=True):
    key: str
    side: int  # whoever its wordings' {team} stands for
    facts: dict[str, Fact] = {}

    @property
    def is_major(self) -> bool:
        return self.key not in _MINOR


def new_records(stakes: Stakes, setup: Setup, score: tuple[int, int]) -> News | None:
    """Both teams' records once this result is counted."""
    side, teams = leader_in(score), setup.seated(stakes.teams)
    ours, theirs = teams[side].record, teams[1 - side].record
    if stakes.playoff or not ours or not theirs:
        return None
    if score[0] == score[1]:
        record, opp_record = _with(ours, ties=1), _with(theirs, ties=1)
    else:
        record, opp_record = _with(ours, wins=1), _with(theirs, losses=1)
    return News("level" if record == opp_record else "apart", side, {"record": record, "opp_record": opp_record})


def _with(record: tuple[int, int, int], wins: int = 0, losses: int = 0, ties: int = 0) -> str:
    return record_text(record[0] + wins, record[1] + losses, record[2] + ties)


def _is_perfect(team: TeamStakes) -> bool:
    return team.record is not None and team.record[0] >= A_RUN and not any(team.record[1:])


def is_winless(team: TeamStakes) -> bool:
    return team.record is not None and team.record[1] >= A_RUN and not team.record[0]


def prize_words(team: TeamStakes, prize: Prize) -> str:
    if prize == "division" and team.race and team.race.division:
        return fixed("prize.named_division").format(division=team.race.division)
    return fixed(f"prize.{prize}")


def round_words(name: str) -> str:
    """A round's name within a sentence: "the divisional round", "the Super Bowl"."""
    if name.endswith("Bowl"):
        return f"the {name}"
    return f"the {name.lower()} round" if name in ("Wild Card", "Divisional") else f"the {name.lower()}"


def _last_meeting(stakes: Stakes, setup: Setup, side: int) -> dict[str, Fact] | None:
    """The facts of it, if this side lost it."""
    meeting = stakes.last_meeting
    if meeting is None:
        return None
    score = setup.seated(meeting.score)
    if score[side] >= score[1 - side] or (meeting.last_season and not meeting.playoff):
        return None
    when = fixed("span.last_playoffs") if meeting.last_season else f"in {meeting.when.lower()}"
    return {"last_score": score_text(score), "when": when}


def news_before(stakes: Stakes, setup: Setup) -> Iterator[News]:
    teams = setup.seated(stakes.teams)
    if stakes.final:
        yield from (News("final_for_perfection", side) for side in (0, 1) if _is_perfect(teams[side]))
        yield News("final", 0, {"round": round_words(stakes.when)})
    if stakes.playoff:
        yield News("playoff", 0, {"round": round_words(stakes.next_round)})
    sides = [(side, team, {"record": _with(team.record)}) for side, team in enumerate(teams) if team.record]
    for side, team, facts in sides:
        if _is_perfect(team) and not team.games_left:
            yield News("for_perfection", side, {**facts})
    for side, team in enumerate(teams):
        if team.win_clinches:
            key = "win_and_in" if team.win_clinches == "playoffs" else "can_clinch"
            yield News(key, side, {"prize": prize_words(team, team.win_clinches)})
    yield from (News("must_win", side) for side, team in enumerate(teams) if team.loss_eliminates)
    yield from (News("unbeaten", side, {**facts}) for side, team, facts in sides if _is_perfect(team))
    yield from (News("winless", side, {**facts}) for side, team, facts in sides if is_winless(team))
    races = [team.race for team in teams if team.race and team.race.place == 1 and team.race.division]
    if stakes.division_game and len(races) == 2:
        yield News("first_place", 0, {"division": races[0].division})
    for side, team in enumerate(teams):
        if abs(team.streak) >= A_RUN:
            yield News("streak" if team.streak > 0 else "skid", side, {"count": in_words(abs(team.streak))})
    for side in (0, 1):
        if meeting := _last_meeting(stakes, setup, side):
            yield News("revenge", side, meeting)


def news_after(stakes: Stakes, setup: Setup, score: tuple[int, int]) -> Iterator[News]:
    side, teams = leader_in(score), setup.seated(stakes.teams)
    winner, loser = teams[side], teams[1 - side]
    if stakes.playoff:
        yield from _in_the_playoffs(stakes, winner, loser, side)
    else:
        yield from _in_the_race(winner, loser, side)
    if stakes.records and score[side] > stakes.records.points:
        yield News("record_points", side, {"high": score[side]})
    elif stakes.records and score[side] - score[1 - side] > stakes.records.margin:
        yield News("record_margin", side, {"margin": score[side] - score[1 - side]})
    if not stakes.playoff:
        yield from _runs(winner, loser, side)
    if meeting := _last_meeting(stakes, setup, side):
        yield News("revenge", side, meeting)


def _in_the_playoffs(stakes: Stakes, winner: TeamStakes, loser: TeamStakes, side: int) -> Iterator[News]:
    if not stakes.final:
        yield News("advance", side, {"round": round_words(stakes.next_round)})
    elif _is_perfect(winner):
        yield News("perfect_title", side)
    elif winner.champions:
        yield News("title_again", side)
    else:
        yield News("bowl" if stakes.when.endswith("Bowl") else "title", side, {"round": round_words(stakes.when)})
    if _is_perfect(loser):
        yield News("ends_unbeaten", side)
    if loser.champions:
        yield News("dethroned", side)


def _in_the_race(winner: TeamStakes, loser: TeamStakes, side: int) -> Iterator[News]:
    record = _with(winner.record, wins=1) if winner.record else ""
    their_record = _with(loser.record, losses=1) if loser.record else ""
    if _is_perfect(winner) and not winner.games_left:
        yield News("perfect", side, {"record": record})
    if winner.win_clinches:
        yield News("clinch", side, {"prize": prize_words(winner, winner.win_clinches)})
    if _is_perfect(loser):
        yield News("ends_unbeaten", side)
    if is_winless(winner):
        yield News("first_win", side)
    if is_winless(loser) and not loser.games_left:
        yield News("winless_season", side, {"opp_record": their_record})
    if loser.loss_eliminates:
        yield News("eliminates", side)
    if _is_perfect(winner) and winner.games_left:
        yield News("unbeaten", side, {"record": record})
    if is_winless(loser) and loser.games_left:
        yield News("winless", side, {"opp_record": their_record})


def _runs(winner: TeamStakes, loser: TeamStakes, side: int) -> Iterator[News]:
    if winner.streak >= A_RUN - 1 and not _is_perfect(winner):
        yield News("streak", side, {"count": in_words(winner.streak + 1)})
    if loser.streak >= A_RUN and not _is_perfect(loser):
        yield News("ends_streak", side, {"count": in_words(loser.streak)})
    if winner.streak <= -A_RUN and not is_winless(winner):
        yield News("ends_skid", side, {"count": in_words(-winner.streak)})
