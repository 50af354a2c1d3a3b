"""A league's week as a show: the best play of each game, and then how that game ended."""

from collections.abc import Mapping

from games.display.game import board as boards
from games.display.leagues.fixtures import Card
from games.display.leagues.recap import game_line, game_of_the_week
from games.display.show.scenes import Scene, best_plays, card
from games.models import Game


def week_scenes(title: str, occasion: str, cards: list[Card], reels: Mapping[str, Game]) -> list[Scene]:
    """`reels` are by their games' ids. A result that has none gets only its final score."""
    played, best = [each for each in cards if each.fixture.played], game_of_the_week(cards)
    promise = "One game, and its best play." if len(played) == 1 else f"{len(played)} games, and the best play of each."
    scenes = [card(title, occasion, promise)]
    for each in sorted(played, key=lambda each: each is best):
        if each is best:
            scenes.append(card("Game of the week", each.title))
        scenes += _game_scenes(each, reels.get(each.fixture.game_id or ""))
    return scenes


def _game_scenes(result: Card, game: Game | None) -> list[Scene]:
    score = result.fixture.score or (0, 0)
    if game and game.story:
        board = boards.board(game, game.story.highlights, final=True)
        plays = best_plays(board, game.story, 1)
    else:
        away, home = (side.team.club for side in result.sides)
        board, plays = boards.Board(*boards.team_pair(away, home, score), "Final"), []
    return [*plays, card(board.status, game_line(result), teams=board.teams, score=score, status=board.status)]
