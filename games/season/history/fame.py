"""Who belongs in a league's hall of fame. It goes by numbers and honours, so that every position has a way in."""

from collections.abc import Iterable

from games.season.history.awards import MOST_VALUABLE
from games.season.history.player_records import Stint

FOR_MOST_VALUABLE, FOR_ANOTHER_AWARD, FOR_A_WEEK = 5, 3, 1
FAME_TO_ENTER = 12
# A season that reaches one of these is worth a point.
BIG_YEARS = {"passing_yards": 4000, "rushing_yards": 1200, "receiving_yards": 1200, "sacks": 12, "interceptions": 7}


def fame(career: Iterable[Stint]) -> int:
    total = 0
    for stint in career:
        total += FOR_A_WEEK * stint.weekly_awards
        total += sum(getattr(stint.totals, figure) >= mark for figure, mark in BIG_YEARS.items())
        for title in stint.awards:
            total += FOR_MOST_VALUABLE if title == MOST_VALUABLE else FOR_ANOTHER_AWARD
    return total
