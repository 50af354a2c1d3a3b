"""From a team's rating to its strength, and back to a rating that either scoresheet can read."""

from collections.abc import Collection
from fractions import Fraction

from msgspec.structs import replace

from games.engine.club import POINT, POINTS_A_WIN, POINTS_LIMIT, Club
from games.engine.matchup import league_average, net_points_for, pace, power
from games.season.offseason.facts import Offseason
from games.season.players.worth import Strength
from games.season.standings import Record

RATED_GAMES = 16
STRENGTH_LIMIT = 100 * POINT  # for each unit, since a rating can be typed with any points at all


def strength_of(club: Club, *, matchup: bool) -> Strength:
    """The printed scoresheet goes by wins alone, so there the points tell only how a margin is shared out."""
    margin = power(club) if matchup else (club.strength - RATED_GAMES // 2) * POINTS_A_WIN
    extra_scoring = pace(club) - league_average(club) / 2
    offense = round(POINT * (margin + extra_scoring) / 2)
    return Strength(_within_reason(offense), _within_reason(round(POINT * margin) - offense))


def form_of(record: Record) -> int:
    """The margin that a record suggests. A short season says less."""
    wins_above_even = Fraction(record.wins - record.losses, 2) * RATED_GAMES / max(record.games, RATED_GAMES)
    return round(POINT * POINTS_A_WIN * wins_above_even)


def rated_wins(strength: Strength) -> int:
    """In `RATED_GAMES` games."""
    wins = RATED_GAMES // 2 + round(Fraction(strength.margin, POINT * POINTS_A_WIN))
    return max(0, min(wins, RATED_GAMES))


def rated_after(clubs: Collection[Club], offseason: Offseason) -> list[Club]:
    strengths, scoring = {team.code: team.strength for team in offseason.teams}, _scoring_level(clubs)
    return [with_strength(club, strengths[club.code], scoring) if club.code in strengths else club for club in clubs]


def _scoring_level(clubs: Collection[Club]) -> tuple[int, int]:
    """As `Club.league_scoring`. It comes from the ratings and never from a replay's scores, so it cannot drift."""
    average = sum(map(league_average, clubs), Fraction(0)) / len(clubs)
    return max(1, min(round(POINT * average), POINTS_LIMIT)), POINT


def with_strength(club: Club, strength: Strength, scoring: tuple[int, int]) -> Club:
    wins = rated_wins(strength)
    losses = RATED_GAMES - wins
    net = net_points_for(Fraction(strength.margin, POINT), wins=wins, losses=losses)
    total = RATED_GAMES * (Fraction(*scoring) + Fraction(strength.offense - strength.defense, POINT))
    return replace(
        club,
        wins=wins,
        losses=losses,
        ties=0,
        points_for=_points((total + net) / 2),
        points_against=_points((total - net) / 2),
        league_scoring=scoring,
        shift=(0, 0),
    )


def _within_reason(tenths: int) -> int:
    return max(-STRENGTH_LIMIT, min(tenths, STRENGTH_LIMIT))


def _points(points: Fraction) -> int:
    return max(0, min(round(points), POINTS_LIMIT))
