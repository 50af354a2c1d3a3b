"""Starting, finishing, sharing and deleting games."""

from collections.abc import Sequence

from django.utils import timezone
from msgspec.structs import replace

from games import access
from games.engine.club import Club
from games.engine.setup import AWAY, HOME, Setup
from games.errors import InputError
from games.models import Game, Scoresheet
from games.models.fields import new_link
from games.models.game import OCCASION_LIMIT
from games.nfl.quick_game import good_matchup
from games.season.plan import BY_THE_BOOK, HouseRules
from games.selectors.lineups import lineups_of
from games.selectors.stories import tell
from games.services import links, writing
from games.services.locks import writing_game
from games.services.seats import give_up_seats
from games.services.writing import writing_for
from games.telling.stored.briefing import EDITION, Briefing
from hmf.accounts.models import User

RESULT_FIELDS = ("finished_at", "away_score", "home_score", "story", "reel_link")


def build_game(
    *,
    owner: User,
    away: Club,
    home: Club,
    setup: Setup,
    neutral: bool = False,
    coached: tuple[bool, bool] = (False, False),
    kind: Game.Kind = Game.Kind.SINGLE,
    occasion: str = "",
    briefing: Briefing | None = None,
) -> Game:
    """A game with its `scoresheet`, neither saved yet. `coached` is (away, home)."""
    if briefing is None:
        lineups = lineups_of(owner, (away, home))
        briefing = Briefing(lineups=(lineups[away], lineups[home]))
    briefing = replace(briefing, edition=EDITION)
    game = Game(
        owner=owner,
        kind=kind,
        occasion=occasion[:OCCASION_LIMIT],
        away=away,
        home=home,
        neutral=neutral,
    )
    game.scoresheet = Scoresheet(setup=setup, briefing=briefing, coach_away=coached[AWAY], coach_home=coached[HOME])
    return game


def build_again(
    original: Game,
    *,
    owner: User,
    occasion: str,
    coached: tuple[bool, bool] = (False, False),
    kind: Game.Kind = Game.Kind.SINGLE,
) -> Game:
    """Like `build_game`, with the teams, the setup and the players of another game, and none of its rolls."""
    return build_game(
        owner=owner,
        away=original.away,
        home=original.home,
        setup=original.scoresheet.setup,
        neutral=original.neutral,
        coached=coached,
        kind=kind,
        occasion=occasion,
        briefing=original.scoresheet.briefing,
    )


def insert_games(games: Sequence[Game]) -> None:
    """Save games from `build_game`, inside the caller's transaction."""
    Game.objects.bulk_create(games)
    Scoresheet.objects.bulk_create([game.scoresheet for game in games])


def write_result(game: Game) -> None:
    """Fill in RESULT_FIELDS from a scoresheet that has reached the end. The caller saves."""
    game.story = story = tell(game)
    game.away_score, game.home_score = story.score
    game.finished_at = timezone.now()
    game.reel_link = new_link()


def clear_result(game: Game) -> None:
    """Make a finished game unfinished again, which ends its reel and its link."""
    for field in RESULT_FIELDS:
        setattr(game, field, None)
    game.save(update_fields=RESULT_FIELDS)


def start_game(*, owner: User, game: Game) -> Game:
    """Save a game from `build_game`."""
    with writing_for(owner):
        insert_games([game])
    return game


def build_quick_game(*, owner: User, rules: HouseRules) -> Game:
    away, home, sheet = good_matchup(writing.server_dice())
    setup = replace(rules.setup(away, home, sheet=sheet, neutral=False, playoff=False), ties=False)
    return build_game(owner=owner, away=away, home=home, setup=setup, coached=(True, True))


def start_quick_game(*, owner: User, rules: HouseRules = BY_THE_BOOK) -> Game:
    return start_game(owner=owner, game=build_quick_game(owner=owner, rules=rules))


def opening_inputs(original: Game, highlights: int) -> tuple[str, ...]:
    """The inputs of a finished game's first so many highlights."""
    sheet, story = original.scoresheet, original.story
    if not sheet.replayable:
        raise InputError("This game was played under an earlier version of the rules, so it cannot be taken over.")
    if original.sealed:
        raise InputError("A game of the daily card cannot be taken over until its day ends, at midnight UTC.")
    if story is None or not 0 <= highlights < len(story.highlights):
        raise InputError("There is no such moment in this game.")
    return sheet.inputs[: sum(len(highlight.beats) for highlight in story.highlights[:highlights])]


def take_over(*, owner: User, original: Game, inputs: tuple[str, ...]) -> Game:
    """A new game for `owner` that starts with `opening_inputs` of another, told in the same words."""
    game = build_again(original, owner=owner, occasion="Taken over from a reel", coached=(True, True))
    sheet, told = game.scoresheet, original.scoresheet
    sheet.seed, sheet.briefing, sheet.inputs = told.seed, told.briefing, inputs
    return start_game(owner=owner, game=game)


def delete_game(*, owner: User, game: Game) -> None:
    if game.kind != Game.Kind.SINGLE:
        raise InputError("This game belongs to a league or a Gambler's Game, and can only be removed from there.")
    with writing_game(game.pk):
        stored = access.games_run_by(owner).select_related("scoresheet").filter(pk=game.pk).first()
        if stored and not give_up_seats(stored, owner.pk):
            stored.delete()


def set_reel_shared(*, owner: User, game: Game, shared: bool) -> str | None:
    """Withdraw a reel's link for good, or give a reel that has none a new one. Returns the link as it now is."""
    with writing_game(game.pk):
        games = access.games_run_by(owner).filter(pk=game.pk, finished_at__isnull=False)
        links.set_shared("reel", games, shared=shared)
        return games.values_list("reel_link", flat=True).first()
