"""Starting, finishing, sharing and deleting games."""

from collections.abc import Sequence

from django.utils import timezone

from games.engine.club import Club
from games.engine.setup import Setup, rate
from games.errors import InputError
from games.models import Game, Scoresheet
from games.models.fields import new_link
from games.models.game import OCCASION_LIMIT
from games.season.matchups import good_matchup
from games.selectors.games import tell
from games.services import writing
from games.services.writing import writing_for
from hmf.accounts.models import User

RESULT_FIELDS = ("finished_at", "away_score", "home_score", "story", "reel_link")


def build_game(
    *,
    owner: User,
    away: Club,
    home: Club,
    setup: Setup,
    home_favored: bool,
    neutral: bool = False,
    coached: tuple[bool, bool] = (False, False),
    kind: Game.Kind = Game.Kind.SINGLE,
    occasion: str = "",
) -> Game:
    """A game with its `scoresheet`, neither saved yet. `coached` is (away, home)."""
    game = Game(
        owner=owner,
        kind=kind,
        occasion=occasion[:OCCASION_LIMIT],
        away=away,
        home=home,
        neutral=neutral,
        home_favored=home_favored,
    )
    game.scoresheet = Scoresheet(
        sheet=setup.sheet,
        edge=setup.edge,
        ties=setup.ties,
        chaos=setup.chaos,
        coach_away=coached[0],
        coach_home=coached[1],
    )
    return game


def insert_games(games: Sequence[Game]) -> None:
    """Save games from `build_game`, inside the caller's transaction."""
    Game.objects.bulk_create(games)
    Scoresheet.objects.bulk_create([game.scoresheet for game in games])


def write_result(game: Game) -> None:
    """Fill in RESULT_FIELDS from a scoresheet that has reached the end. The caller saves."""
    game.story = story = tell(game)[1]
    game.away_score, game.home_score = story.score
    game.finished_at = timezone.now()
    game.reel_link = new_link()


def start_game(
    *,
    owner: User,
    away: Club,
    home: Club,
    setup: Setup,
    home_favored: bool,
    neutral: bool,
    coached: tuple[bool, bool],
) -> Game:
    game = build_game(
        owner=owner, away=away, home=home, setup=setup, home_favored=home_favored, neutral=neutral, coached=coached
    )
    with writing_for(owner):
        insert_games([game])
    return game


def start_quick_game(*, owner: User) -> Game:
    away, home, sheet = good_matchup(writing.server_dice())
    rating = rate(away, home)
    setup = Setup(sheet, rating.edge, ties=False)
    return start_game(
        owner=owner,
        away=away,
        home=home,
        setup=setup,
        home_favored=rating.home_favored,
        neutral=False,
        coached=(True, True),
    )


def opening_inputs(original: Game, highlights: int) -> tuple[str, ...]:
    """The inputs of a finished game's first so many highlights."""
    sheet, story = original.scoresheet, original.story
    if not sheet.replayable:
        raise InputError("This game was played under an earlier version of the rules, so it cannot be taken over.")
    if story is None or not 0 <= highlights < len(story.highlights):
        raise InputError("There is no such moment in this game.")
    return sheet.inputs[: sum(len(highlight.beats) for highlight in story.highlights[:highlights])]


def take_over(*, owner: User, original: Game, inputs: tuple[str, ...]) -> Game:
    """A new game for `owner` that starts with `opening_inputs` of another, told in the same words."""
    sheet = original.scoresheet
    game = build_game(
        owner=owner,
        away=original.away,
        home=original.home,
        setup=sheet.setup,
        home_favored=original.home_favored,
        neutral=original.neutral,
        coached=(True, True),
        occasion="Taken over from a reel",
    )
    game.scoresheet.seed, game.scoresheet.inputs = sheet.seed, inputs
    with writing_for(owner):
        insert_games([game])
    return game


def delete_game(*, owner: User, game: Game) -> None:
    if game.kind != Game.Kind.SINGLE:
        raise InputError("This game belongs to a league or a Gambler's Game, and can only be removed from there.")
    with writing_for(owner):
        Game.objects.filter(owner=owner, pk=game.pk).delete()


def set_reel_shared(*, owner: User, game: Game, shared: bool) -> str | None:
    """Withdraw a reel's link for good, or give a reel that has none a new one. Returns the link as it now is."""
    with writing_for(owner):
        games = Game.objects.filter(owner=owner, pk=game.pk, finished_at__isnull=False)
        games.filter(reel_link__isnull=shared).update(reel_link=new_link() if shared else None)
        return games.values_list("reel_link", flat=True).first()
