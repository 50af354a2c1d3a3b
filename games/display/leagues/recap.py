"""A few sentences about a week's games: the best of them, the upsets and the rout."""

from dataclasses import dataclass

from games.display.leagues.fixtures import Card
from games.words import the, the_capital

_ROUT = 21
_COMEBACK = 10
_UPSETS_TOLD = 3
_UPSET_VERBS = ("upset", "tripped up", "surprised", "knocked off")
_SHOCK_VERBS = ("stunned", "toppled", "shocked")
_WIN_VERBS = ("beat", "got past", "saw off")
_CLOSE_VERBS = ("edged", "slipped past", "squeezed by")
_ROUT_VERBS = ("flattened", "routed", "ran away from", "buried")


@dataclass(frozen=True)
class Item:
    heading: str
    text: str
    reel_link: str | None = None


@dataclass(frozen=True)
class _Result:
    card: Card
    winner: str  # in a tie, the away team
    loser: str
    points: tuple[int, int]  # the winner's first
    comeback: int
    overtime: bool

    @property
    def margin(self) -> int:
        return self.points[0] - self.points[1]

    @property
    def upset(self) -> bool:
        return self.card.billed != "even" and self.card.underdog.won

    @property
    def shock(self) -> bool:
        return self.upset and self.card.billed == "heavy"

    @property
    def thrill(self) -> float:
        thrill = self.comeback + sum(self.points) / 6 - 1.5 * self.margin
        if self.overtime:
            thrill += 10
        if self.upset:
            thrill += 4
        return thrill

    def told(self, turn: int = 0) -> str:
        """`turn` varies the verb from one sentence to the next."""
        score = f"{self.points[0]}–{self.points[1]}"
        if self.overtime and self.margin > 0:
            score += " in overtime"
        winner = the_capital(self.winner)
        beaten = f"the heavily favored {self.loser}" if self.shock else the(self.loser)
        if not self.margin:
            return f"{winner} and {beaten} fought to a tie, {score}."
        if self.comeback >= _COMEBACK:
            return f"{winner} came from {self.comeback} down to beat {beaten} {score}."
        verbs = self._verbs
        return f"{winner} {verbs[(self.card.fixture.week + turn) % len(verbs)]} {beaten} {score}."

    @property
    def _verbs(self) -> tuple[str, ...]:
        if self.upset:
            return _SHOCK_VERBS if self.shock else _UPSET_VERBS
        if self.margin >= _ROUT:
            return _ROUT_VERBS
        return _CLOSE_VERBS if self.margin <= 3 else _WIN_VERBS

    def item(self, heading: str, turn: int = 0) -> Item:
        return Item(heading, self.told(turn), self.card.fixture.reel_link)


def week_recap(cards: list[Card]) -> list[Item]:
    """Empty until all of the week's games are over."""
    if not cards or not all(card.fixture.played for card in cards):
        return []
    results = [_result(card) for card in cards]
    best = max(results, key=lambda result: result.thrill)
    if len(results) == 1:
        return [best.item("Upset" if best.upset else "The game")]
    others = [result for result in results if result is not best]
    upsets = sorted((result for result in others if result.upset), key=lambda each: (not each.shock, -each.margin))
    items = [best.item("Best game")]
    items += [upset.item("Upset", turn) for turn, upset in enumerate(upsets[:_UPSETS_TOLD], 1)]
    rout = max(others, key=lambda result: result.margin)
    if rout.margin >= _ROUT and rout not in upsets[:_UPSETS_TOLD]:
        items.append(rout.item("Biggest win"))
    return [*items, *_favorites(results)]


def game_of_the_week(cards: list[Card]) -> Card | None:
    """The best of those played so far. A game on its own is not one."""
    played = [card for card in cards if card.fixture.played]
    return max(played, key=lambda card: _result(card).thrill) if len(played) > 1 else None


def game_line(card: Card) -> str:
    """A finished game in a sentence."""
    return _result(card).told(card.fixture.number)


def _favorites(results: list[_Result]) -> list[Item]:
    uneven = [result.card for result in results if result.card.billed != "even"]
    won = sum(card.favorite.won for card in uneven)
    if len(uneven) < 2:
        return []
    if won == len(uneven):
        return [Item("Form", "There were no upsets: every favorite won.")]
    return [Item("Form", f"Favorites won {won or 'none'} of their {len(uneven)} games.")]


def _result(card: Card) -> _Result:
    side, digest = int(card.sides[1].won), card.fixture.digest
    winner, loser = card.sides[side], card.sides[1 - side]
    return _Result(
        card,
        winner.team.name,
        loser.team.name,
        (winner.score or 0, loser.score or 0),
        digest.tallies[side].largest_deficit if digest and winner.won else 0,
        bool(digest and digest.overtime),
    )
