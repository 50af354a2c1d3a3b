"""Filling in a finished game. It draws on a stream of its own, so it moves neither the dice nor the words."""

from msgspec.structs import replace

from games.engine.setup import Setup
from games.telling.box.crews import OnField
from games.telling.box.draws import Draws
from games.telling.box.sharing import share_defense, share_offense
from games.telling.box.shown import Shown, ToldPlay, what_is_shown
from games.telling.box.team_figures import team_figures, with_punts_and_time
from games.telling.box.volume import Rest, draw_rest, tilt_of
from games.telling.facts.clock import PERIOD
from games.telling.facts.squad import Squad
from games.telling.facts.style import chart_interceptions
from games.telling.stored.box import Box, PlayKind
from games.telling.stored.story import Person, Story

_USUAL_SECONDS = 3625  # overtime included
_STREAM = 1 << 40  # past every seed of the announcer's three


def filled_in(story: Story, told: list[ToldPlay], squads: tuple[Squad, Squad], setup: Setup, seed: int) -> Story:
    """The story with its box score. `squads` are by the rules' sides."""
    draws = Draws(_STREAM + seed)
    teams = what_is_shown(told, squads, setup, draws)
    seconds = max(4 * PERIOD, told[-1].elapsed)
    ball = draws.gauss()
    figures = []
    for own, other in (teams, teams[::-1]):
        rest = draw_rest(
            own,
            other,
            starters=own.injuries[0][1] if own.injuries else OnField(own.squad.passer, own.squad.out),
            tilt=tilt_of(own, other, story.score),
            ball=ball if own.side else -ball,
            length=seconds / _USUAL_SECONDS,
            picks=chart_interceptions(setup, setup.seat(own.side)),
            draws=draws,
        )
        gained = _play_out(own, rest, seconds, draws)
        share_defense(other, "sack", rest.sacked, own.sacked, draws)
        share_defense(other, "pick", rest.picked, own.picked, draws)
        fumbles = story.tallies[other.side].takeaways - own.picked
        figures.append(team_figures(own, rest, shown_fumbles=fumbles, gained=gained, draws=draws))
    lines = with_punts_and_time(figures, teams, seconds, draws)
    for team, line in zip(teams, lines, strict=True):
        punter = team.squad.punter
        team.give("punt", punter.id if punter else "", line.punts - team.credited_punts)
    box = Box(lines, (*teams[0].plays.values(), *teams[1].plays.values()))
    return replace(story, box=box, players=_with_everyone(story.players, teams))


def _play_out(team: Shown, rest: Rest, seconds: int, draws: Draws) -> tuple[int, int]:
    """Share out the rest, and give the team's passing and rushing yards for the whole game."""
    passing_before, rushing_before = _yards(team, "catch"), _yards(team, "run")
    share_offense(team, rest, seconds, draws)
    passing = team.catches.yards + _yards(team, "catch") - passing_before
    rushing = team.runs.yards + _yards(team, "run") - rushing_before
    return passing, rushing


def _yards(team: Shown, kind: PlayKind) -> int:
    return sum(plays.yards for plays in team.plays.values() if plays.kind == kind)


def _with_everyone(credited: tuple[Person, ...], teams: tuple[Shown, Shown]) -> tuple[Person, ...]:
    people = list(credited)
    for team in teams:
        new = {player for _, player in team.plays} - {each.id for each in credited if each.side == team.side}
        people += [Person(team.side, each.id, each.name, each.position) for each in team.squad.roster if each.id in new]
    return tuple(people)
