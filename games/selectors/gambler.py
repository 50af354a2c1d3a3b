"""Gambler's Games, as their pages need them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Avg, Count, F, Q, QuerySet

from games import access
from games.engine import gambler
from games.engine.gambler.card import CardGame, rated
from games.engine.gambler.scoring import TARGET
from games.models import Game, Season, Slate
from hmf.accounts.models import User


@dataclass(frozen=True)
class GamblerHistory:
    played: int
    wins: int
    best_score: int
    streak: int  # wins in a row, up to the latest game
    best_streak: int


@dataclass(frozen=True)
class ParRecord:
    won: int
    tied: int
    lost: int
    margin: float  # the mean of score less par


def slates_to_resume(owner: User) -> QuerySet[Slate]:
    return access.slates_run_by(owner).filter(finished_at=None).order_by("-updated_at", "pk")


def finished_slates(owner: User) -> QuerySet[Slate]:
    return access.slates_run_by(owner).filter(finished_at__isnull=False).order_by("-finished_at", "pk")


def slate_of_review(link: str) -> Slate | None:
    return access.reviews_on_show().filter(review_link=link).first()


def slate_of_live_link(link: str) -> Slate | None:
    return access.slates_on_show().filter(live_link=link).first()


def slate_of_challenge(link: str) -> Slate | None:
    return access.challenges_on_offer().filter(challenge_link=link).first()


def answer_to(original: Slate, player: User) -> Slate | None:
    """The player's first card on the dice of a challenge that is on offer."""
    return access.slates_run_by(player).filter(answers=original.challenge_link).order_by("created_at", "pk").first()


def finished_answers(original: Slate) -> QuerySet[Slate]:
    """Friends' cards on the dice of a challenge that is on offer, the best first."""
    answers = Slate.objects.filter(answers=original.challenge_link, ranked=True, finished_at__isnull=False)
    return answers.order_by("-score", "finished_at")


def games_of(slate: Slate) -> list[Game]:
    """The card's eight games in order, with their scoresheets."""
    return list(Game.objects.filter(place__slate=slate).select_related("scoresheet").order_by("place__number"))


def replayed(slate: Slate, games: Sequence[Game]) -> gambler.CardRecord:
    """The slate's record, which is built once. Its games are handed theirs, so that none is replayed by itself."""
    if slate.record is None or tuple(slate.record.inputs) != slate.inputs:
        slate.record = gambler.replay([game.scoresheet.setup for game in games], slate.inputs)
    for game, contest in zip(games, slate.record.state.contests, strict=True):
        if game.scoresheet.inputs == contest.inputs:
            game.scoresheet.write(contest.record)
    return slate.record


def history(owner: User) -> GamblerHistory | None:
    scores = list(finished_slates(owner).values_list("score", flat=True))
    if not scores:
        return None
    streaks = [len(list(run)) if won else 0 for won, run in groupby(scores, lambda score: score >= TARGET)]
    return GamblerHistory(len(scores), sum(streaks), max(scores), streaks[0], max(streaks))


def par_record(owner: User) -> ParRecord | None:
    cards = finished_slates(owner).filter(par__isnull=False)
    record = cards.aggregate(
        won=Count("pk", filter=Q(score__gt=F("par"))),
        tied=Count("pk", filter=Q(score=F("par"))),
        lost=Count("pk", filter=Q(score__lt=F("par"))),
        margin=Avg(F("score") - F("par")),
    )
    return None if record["margin"] is None else ParRecord(**record)


def league_weeks(season: Season) -> dict[int, list[CardGame]]:
    """Each regular week's games, by the book whatever rules the league plays by."""
    clubs, weeks = {club.code: club for club in season.clubs}, defaultdict(list)
    for fixture in season.fixtures.filter(playoff=False).defer("digest", "setup").order_by("week", "number"):
        game = rated(clubs[fixture.away], clubs[fixture.home], neutral=fixture.neutral)
        weeks[fixture.week].append(game)
    return dict(weeks)
