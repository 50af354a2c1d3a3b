"""A game's stakes in a few sentences, the weightiest first.

No verb has a team for its subject, since some nicknames are singular.
"""

from collections.abc import Iterator

from games.engine.club import record_text
from games.engine.setup import AWAY, HOME
from games.telling.calls.news import A_RUN, is_winless, prize_words, round_words
from games.telling.script.script import fixed
from games.telling.stored.stakes import DivisionRace, Milestone, Stakes, TeamStakes
from games.words import counted, ordinal, the, the_capital


def record_of(team: TeamStakes) -> str:
    return record_text(*team.record) if team.record else ""


def main_stakes(stakes: Stakes, names: tuple[str, str]) -> list[str]:
    """What the game can settle, and any run that is on the line."""
    lines = ["The winner takes the title."] if stakes.final else []
    for team, name in zip(stakes.teams, names, strict=True):
        lines += _settled(team, name)
    if not stakes.playoff and stakes.division_game and _top_two(stakes):
        lines.append("The division's two best records meet.")
    for team, name in zip(stakes.teams, names, strict=True):
        lines += _run(team, name, playoff=stakes.playoff)
    return lines


def all_stakes(stakes: Stakes, names: tuple[str, str]) -> list[str]:
    lines = main_stakes(stakes, names)
    if stakes.playoff and not stakes.final:  # the same for all of a round's games, so not a main point
        lines.insert(0, f"The winner goes on to {round_words(stakes.next_round)}.")
    for team, name in zip(stakes.teams, names, strict=True):
        if standing := _standing(team):
            lines.append(f"{name}: {standing}.")
    lines += last_meeting(stakes, names)
    for team in stakes.teams:
        lines += map(_milestone, team.milestones)
    return lines


def last_meeting(stakes: Stakes, names: tuple[str, str]) -> list[str]:
    meeting = stakes.last_meeting
    if meeting is None:
        return []
    sides = (AWAY, HOME) if meeting.score[AWAY] >= meeting.score[HOME] else (HOME, AWAY)
    score = ", ".join(f"{names[side]} {meeting.score[side]}" for side in sides)
    when = f"last season, {meeting.when}" if meeting.last_season else meeting.when
    return [f"Last meeting: {score} ({when})."]


def _settled(team: TeamStakes, name: str) -> Iterator[str]:
    if team.win_clinches:
        if_they_lose = ", and a loss ends their playoff hopes" if team.loss_eliminates else ""
        yield f"A win clinches {prize_words(team, team.win_clinches)} for {the(name)}{if_they_lose}."
    elif team.loss_eliminates:
        yield f"A loss puts {the(name)} out of the playoff race."


def _top_two(stakes: Stakes) -> bool:
    """Once a few games have been played, the leader against the one team in second place."""
    races = sorted((team.race.place, team.race.shared) for team in stakes.teams if team.race)
    under_way = all(sum(team.record or ()) >= A_RUN for team in stakes.teams)
    return under_way and races == [(1, False), (2, False)]


def _run(team: TeamStakes, name: str, *, playoff: bool) -> Iterator[str]:
    wins, losses, ties = team.record or (0, 0, 0)
    if wins >= A_RUN and not losses:
        perfect = not ties and (playoff or not team.games_left)
        yield f"{'A perfect season' if perfect else 'An unbeaten run'} is on the line for {the(name)}."
    elif is_winless(team) and not playoff:
        yield f"Still no win for {the(name)}, after {counted(losses + ties, 'game')}."
    elif abs(team.streak) >= A_RUN:
        yield f"{the_capital(name)} have {'won' if team.streak > 0 else 'lost'} {abs(team.streak)} in a row."


def _standing(team: TeamStakes) -> str:
    parts = []
    if team.champions:
        parts.append("last season's champions")
    if team.seed:
        parts.append(f"the No. {team.seed} seed")
    if team.race:
        parts.append(_place(team.race))
    if team.eliminated:
        parts.append("out of the playoff race")
    elif team.clinched:
        parts.append(f"sure of {prize_words(team, team.clinched)}")
    return "; ".join(parts)


def _place(race: DivisionRace) -> str:
    place = f"{'tied for ' if race.shared else ''}{ordinal(race.place)} in the {race.division or 'league'}"
    games = {0.5: "half a game", 1: "1 game"}.get(abs(race.lead), f"{abs(race.lead):g} games")
    if race.place == 1 and not race.shared and race.lead > 0:
        return f"{place}, {games} ahead"
    if race.place > 1 and race.lead < 0:
        return f"{place}, {games} behind"
    return place


def _milestone(milestone: Milestone) -> str:
    noun = fixed(f"stat.{milestone.stat}")
    needs = f"{milestone.name} needs {counted(milestone.needs, noun)}"
    if milestone.record:
        return f"{needs} to break the league's {milestone.span} record of {milestone.target - 1:,}."
    return f"{needs} for {milestone.target:,} {'this season' if milestone.span == 'season' else 'in his career'}."
