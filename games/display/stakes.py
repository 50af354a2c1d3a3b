"""A game's stakes in a few sentences, the weightiest first.

No verb has a team for its subject, since some nicknames are singular.
"""

from collections.abc import Iterator

from games.engine.club import record_text
from games.engine.setup import AWAY, HOME
from games.telling.stored.stakes import DivisionRace, Milestone, MilestoneStat, Prize, Stakes, TeamStakes
from games.words import counted, ordinal

_LONG_RUN = 3  # games
_PRIZES: dict[Prize, str] = {
    "playoffs": "a playoff place",
    "division": "the division",
    "bye": "a first-round bye",
    "top_seed": "the top seed",
    "title": "the title",
}
_STATS: dict[MilestoneStat, str] = {
    "passing_touchdowns": "touchdown pass",
    "rushing_touchdowns": "rushing touchdown",
    "receiving_touchdowns": "touchdown catch",
    "field_goals": "field goal",
    "sacks": "sack",
    "interceptions": "interception",
}


def record_of(team: TeamStakes) -> str:
    return record_text(*team.record) if team.record else ""


def main_stakes(stakes: Stakes, names: tuple[str, str]) -> list[str]:
    """What the game can settle, and any run that is on the line."""
    teams = list(zip(stakes.teams, names, strict=True))
    lines = ["The winner takes the title."] if stakes.final else []
    lines += [line for team, name in teams for line in _settled(team, name)]
    if not stakes.playoff and stakes.division_game and _top_two(stakes):
        lines.append("The division's two best records meet.")
    return lines + [line for team, name in teams for line in _run(team, name, playoff=stakes.playoff)]


def all_stakes(stakes: Stakes, names: tuple[str, str]) -> list[str]:
    teams = list(zip(stakes.teams, names, strict=True))
    lines = [*_next_round(stakes), *main_stakes(stakes, names)]
    lines += [f"{name}: {standing}." for team, name in teams if (standing := _standing(team))]
    lines += last_meeting(stakes, names)
    return lines + [_milestone(each) for team in stakes.teams for each in team.milestones]


def last_meeting(stakes: Stakes, names: tuple[str, str]) -> list[str]:
    meeting = stakes.last_meeting
    if meeting is None:
        return []
    sides = (AWAY, HOME) if meeting.score[AWAY] >= meeting.score[HOME] else (HOME, AWAY)
    score = ", ".join(f"{names[side]} {meeting.score[side]}" for side in sides)
    when = f"last season, {meeting.when}" if meeting.last_season else meeting.when
    return [f"Last meeting: {score} ({when})."]


def _next_round(stakes: Stakes) -> Iterator[str]:
    """It is the same for all of a round's games, so it is not one of the main points."""
    if stakes.playoff and not stakes.final:
        needs_round = stakes.next_round in ("Wild Card", "Divisional")
        yield f"The winner goes on to the {stakes.next_round}{' round' if needs_round else ''}."


def _settled(team: TeamStakes, name: str) -> Iterator[str]:
    if team.win_clinches and team.loss_eliminates:
        yield f"A win clinches {_PRIZES[team.win_clinches]} for the {name}, and a loss ends their playoff hopes."
    elif team.win_clinches:
        yield f"A win clinches {_PRIZES[team.win_clinches]} for the {name}."
    elif team.loss_eliminates:
        yield f"A loss puts the {name} out of the playoff race."


def _top_two(stakes: Stakes) -> bool:
    """Once a few games have been played, the leader against the one team in second place."""
    races = sorted((team.race.place, team.race.shared) for team in stakes.teams if team.race)
    under_way = all(sum(team.record or ()) >= _LONG_RUN for team in stakes.teams)
    return under_way and races == [(1, False), (2, False)]


def _run(team: TeamStakes, name: str, *, playoff: bool) -> Iterator[str]:
    wins, losses, ties = team.record or (0, 0, 0)
    if wins >= _LONG_RUN and not losses:
        perfect = not ties and (playoff or not team.games_left)
        yield f"{'A perfect season' if perfect else 'An unbeaten run'} is on the line for the {name}."
    elif losses >= _LONG_RUN and not wins and not playoff:
        yield f"Still no win for the {name}, after {counted(losses + ties, 'game')}."
    elif abs(team.streak) >= _LONG_RUN:
        yield f"The {name} have {'won' if team.streak > 0 else 'lost'} {abs(team.streak)} in a row."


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
        parts.append(f"sure of {_PRIZES[team.clinched]}")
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
    noun = _STATS[milestone.stat]
    if milestone.needs > 1:
        noun += "es" if noun.endswith(("ss", "ch")) else "s"
    needs = f"{milestone.name} needs {milestone.needs} {noun}"
    if milestone.record:
        return f"{needs} to break the league's {milestone.span} record of {milestone.target - 1}."
    return f"{needs} for {milestone.target} {'this season' if milestone.span == 'season' else 'in his career'}."
