"""What a trade would do, in words."""

from fractions import Fraction

from games.display.depth_chart import ROLE_NAMES
from games.season.plan import HouseRules
from games.season.players.trading import roles_emptied, traded
from games.selectors.leagues.trades import Deal
from games.words import the_capital

_BY_THE_BOOK = Fraction(3, 5)  # the printed scoresheet has more upsets, so a rated win is this part of a real one


def effects(deal: Deal, rules: HouseRules) -> list[str]:
    return [
        f"{own.club.nickname}: {wins_in_words(traded(own, other)[0].strength - own.club.strength, rules)}"
        for own, other in deal.sides
    ]


def wins_in_words(change: Fraction, rules: HouseRules) -> str:
    """As in "about 2 more wins a season", to the nearest half."""
    halves = round(2 * abs(change) * (1 if rules.matchup else _BY_THE_BOOK))
    if not halves:
        return "about as many wins"
    direction = "more" if change > 0 else "fewer"
    if halves == 1:
        return f"about half a win {direction} a season"
    return f"about {halves / 2:g} {direction} {'win' if halves == 2 else 'wins'} a season"


def trade_warnings(deal: Deal) -> list[str]:
    return [
        f"{the_capital(own.club.nickname)} would be left with no {ROLE_NAMES[role].lower()}."
        for own, other in deal.sides
        for role in roles_emptied(own, other)
    ]
