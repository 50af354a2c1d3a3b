"""The two teams' lines: their players' plays added up, and the first downs, punts, flags and time that fit them."""

from msgspec.structs import replace

from games.telling.box.draws import Draws
from games.telling.box.shown import Shown
from games.telling.box.volume import Rest
from games.telling.stored.box import TeamFigures

_PENALTIES = 5.7  # beyond those in the highlights
_FLAGS = (5, 5, 5, 5, 5, 10, 10, 10, 15, 15)  # yards
_LONGEST_FIRST_DOWN = 18  # a drive makes a first down at least once in so many yards
_DRIVES = 10.6  # for each team, in a game with the usual number of the next two
_USUAL_INCOMPLETE, _USUAL_TURNOVERS = 23, 2.5
_OTHER_ENDINGS = 1.35  # drives that end on downs, or with a half


def team_figures(team: Shown, rest: Rest, *, shown_fumbles: int, gained: tuple[int, int], draws: Draws) -> TeamFigures:
    """All but its punts and its time, which depend on the other team's. `gained` are its passing and rushing yards."""
    completions, carries = team.catches.plays + rest.completions, team.runs.plays + rest.carries
    picked = team.picked + rest.picked
    flags = team.penalties + draws.events(_PENALTIES)
    first_downs = -4.5 + 0.371 * completions + 0.026 * gained[0] + 0.196 * carries + 0.04 * gained[1]
    fewest = team.touchdowns + team.field_goals + team.ground_covered // _LONGEST_FIRST_DOWN + 2
    return TeamFigures(
        first_downs=max(fewest, round(first_downs + 1.9 * draws.gauss())),
        pass_attempts=completions + team.incomplete + rest.incomplete + picked,
        completions=completions,
        passing_yards=gained[0],
        interceptions_thrown=picked,
        sacks_taken=team.sacked + rest.sacked,
        sack_yards=team.sack_yards + sum(draws.between(2, 11) for _ in range(rest.sacked)),
        carries=carries,
        rushing_yards=gained[1],
        fumbles_lost=shown_fumbles + rest.fumbles,
        penalties=flags,
        penalty_yards=15 * team.penalties + sum(draws.choices(_FLAGS, k=flags - team.penalties)),
    )


def with_punts_and_time(
    figures: list[TeamFigures], teams: tuple[Shown, Shown], seconds: int, draws: Draws
) -> tuple[TeamFigures, TeamFigures]:
    """The two teams have the same number of drives, and share one clock."""
    incomplete = sum(each.pass_attempts - each.completions for each in figures)
    turnovers = sum(each.turnovers for each in figures)
    drives = _DRIVES + 0.11 * (incomplete - _USUAL_INCOMPLETE) + 0.4 * (turnovers - _USUAL_TURNOVERS) + draws.gauss()
    punts, busy = [], []
    for line, team in zip(figures, teams, strict=True):
        ended = team.touchdowns + team.field_goals + team.missed_field_goals + line.turnovers + _OTHER_ENDINGS
        punts.append(max(team.punts, team.credited_punts, round(drives - ended + 0.6 * draws.gauss())))
        stopping_the_clock = line.pass_attempts - line.completions
        busy.append((line.plays - 0.7 * stopping_the_clock) * draws.uniform(0.96, 1.04))
    away_time = round(seconds * busy[0] / sum(busy))
    return (
        replace(figures[0], punts=punts[0], possession=away_time),
        replace(figures[1], punts=punts[1], possession=seconds - away_time),
    )
