"""Who may watch, coach or run a game or a league. Nothing else decides.

To run a thing is to change its settings, share it or delete it. Whoever may not even watch it is told that it
does not exist. A secret link lets anyone watch, and no more; but see `may_see_results` for the daily card.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.engine.setup import AWAY, HOME, Side
from games.models import Fixture, Game, League, Member, Seat, Slate
from games.models.daily import today
from hmf.accounts.models import User

IDLE_DAYS = 3  # after which a player may hand an idle opponent's side to the book
# The player who holds an import's rows until all are saved. No member can take the name, since it has a colon.
STAND_IN = "staging:player"
_HALF_IMPORTED = Q(owner__username=STAND_IN)


def leagues_run_by(player: User) -> QuerySet[League]:
    return League.objects.filter(owner=player).defer("history")


def leagues_open_to(player: User) -> QuerySet[League]:
    """Those that the player runs, and those in which they manage a team."""
    joined = Member.objects.filter(player=player).values("league")
    return League.objects.filter(Q(owner=player) | Q(pk__in=joined)).defer("history")


def leagues_on_show() -> QuerySet[League]:
    """Those that anyone with the public address may watch."""
    return League.objects.filter(public_link__isnull=False).exclude(_HALF_IMPORTED).defer("history")


@dataclass(frozen=True)
class LeagueRole:
    """What one person may do in a league that they can see. The default is a spectator's: nothing."""

    runs: bool = False  # they are its commissioner
    member: Member | None = None
    managers: Mapping[str, Member] = field(default_factory=dict)  # see `managers_among`

    @property
    def belongs(self) -> bool:
        """Members' names and the log are for those who belong."""
        return self.runs or self.member is not None

    @property
    def franchise(self) -> str:
        return self.member.franchise if self.member else ""

    def may_edit_team(self, franchise: str) -> bool:
        return self.runs or (self.franchise != "" and self.franchise == franchise)

    def plays_in(self, fixture: Fixture) -> bool:
        return self.franchise in self.managers and self.franchise in fixture.franchises

    def may_kick_off(self, fixture: Fixture, open_week: int) -> bool:
        """A game with a manager in it is its managers' alone to roll, once its week has opened."""
        if seating(fixture, self.managers):
            return self.plays_in(fixture) and fixture.week == open_week
        return self.runs


def league_role(player: User | None, league: League) -> LeagueRole:
    if player is None:
        return LeagueRole()
    members = list(league.members.all())
    return LeagueRole(
        runs=league.owner_id == player.pk,
        member=next((member for member in members if member.player_id == player.pk), None),
        managers=managers_among(members, league),
    )


def managers_of(league: League) -> dict[str, Member]:
    return managers_among(list(league.members.all()), league)


def managers_among(members: Sequence[Member], league: League) -> dict[str, Member]:
    """By franchise. There are none until a friend has joined, so a league of one is played as its owner likes."""
    if all(member.player_id == league.owner_id for member in members):
        return {}
    return {member.franchise: member for member in members if member.franchise}


def seating(fixture: Fixture, managers: Mapping[str, Member]) -> dict[Side, int]:
    """The id of the player who coaches each side that has a manager."""
    sides = zip((AWAY, HOME), fixture.franchises, strict=True)
    return {side: managers[franchise].player_id for side, franchise in sides if franchise in managers}


def games_kept_by(player: User) -> QuerySet[Game]:
    """The games that the player may open and give a live link: their own, and those in which they have a seat."""
    seated_at = Seat.objects.filter(player=player).values("game")
    return Game.objects.filter(Q(owner=player) | Q(pk__in=seated_at))


def games_run_by(player: User) -> QuerySet[Game]:
    """Those whose reel they may share or withdraw: both players of a challenge, and a league's commissioner."""
    return games_kept_by(player).filter(Q(owner=player) | Q(kind=Game.Kind.SINGLE))


def games_played_by(player: User) -> QuerySet[Game]:
    """Those that they coach. A commissioner only watches the managers' games."""
    seated_at = Seat.objects.filter(player=player).values("game")
    return Game.objects.filter(Q(owner=player, has_seats=False) | Q(pk__in=seated_at))


def reels_on_show() -> QuerySet[Game]:
    """Those that a reel's link may open."""
    return Game.objects.exclude(_HALF_IMPORTED)


def games_on_show() -> QuerySet[Game]:
    """Those that a live link or a league's page may show. Withdrawing a finished game's reel hides it here too."""
    shown = Q(finished_at=None) | Q(reel_link__isnull=False)
    return reels_on_show().filter(shown).exclude(kind=Game.Kind.SLATE)


def slates_run_by(player: User) -> QuerySet[Slate]:
    return Slate.objects.filter(owner=player)


def reviews_on_show() -> QuerySet[Slate]:
    """Those that a review's link may open."""
    return Slate.objects.exclude(_HALF_IMPORTED)


def slates_on_show() -> QuerySet[Slate]:
    return reviews_on_show().filter(Q(finished_at=None) | Q(review_link__isnull=False)).exclude(day__gte=today())


def closed_to_imports(player: User) -> Iterator[str]:
    """The ids of the player's things that no file may play on: those with friends, a ranking or set dice."""
    friends = Member.objects.filter(league__owner=player).exclude(player=player)
    yield from friends.values_list("league", flat=True)
    yield from games_kept_by(player).filter(has_seats=True).values_list("pk", flat=True)
    yield from slates_run_by(player).exclude(ranked=False, daily=None, set_dice=()).values_list("pk", flat=True)


def may_see_results(player: User | None, slate: Slate) -> bool:
    """Until a daily card's day is over, a link to its review or its reels opens only for those who have finished it.

    An imported attempt opens nobody else's, since anyone can write a file.
    """
    if slate.day is None or not slate.sealed:
        return True
    if player is None:
        return False
    if slate.owner_id == player.pk:
        return True
    return player.slates.filter(daily__day=slate.day, finished_at__isnull=False).exists()


def challenges_on_offer() -> QuerySet[Slate]:
    """The finished cards whose dice anyone with the challenge link may play."""
    return reviews_on_show().filter(challenge_link__isnull=False).exclude(day__gte=today())


@dataclass(frozen=True)
class GameRole:
    """What one person may do in a game that they can see. The default is a spectator's: nothing."""

    game: Game
    alone: bool = False  # it is theirs alone, so they may type dice, undo and skip to the end
    sides: tuple[Side, ...] = ()  # their seats
    taken: tuple[Side, ...] = ()  # everyone's seats
    owns: bool = False  # as a commissioner owns the managers' games

    @property
    def plays(self) -> bool:
        return self.alone or bool(self.sides)

    @property
    def free_side(self) -> Side | None:
        """The seat that waits for a friend. Nobody rolls until it is taken."""
        if not self.game.has_seats or self.game.finished:
            return None
        return next((side for side in self.game.scoresheet.coached if side not in self.taken), None)

    @property
    def awaits_friend(self) -> bool:
        """Only the challenger sees the invitation."""
        return bool(self.sides) and self.free_side is not None

    @property
    def coaching(self) -> set[Side]:
        """Their sides, but for one that has been handed to the book."""
        return self.game.scoresheet.coached.intersection(self.sides)

    @property
    def others_coaching(self) -> set[Side]:
        return set() if self.alone else self.game.scoresheet.coached.difference(self.sides)

    @property
    def side_on_turn(self) -> Side:
        state = self.game.scoresheet.record.state
        return state.setup.seat(state.side)

    @property
    def book_to_call(self) -> bool:
        """A side can go to the book while a call is waiting for it."""
        sheet = self.game.scoresheet
        return self.game.has_seats and bool(sheet.record.state.choices) and self.side_on_turn not in sheet.coached

    @property
    def on_turn(self) -> bool:
        """Whoever plays against the book also presses Roll for it."""
        if self.game.finished:
            return False
        if self.alone:
            return True
        return bool(self.coaching) and self.free_side is None and self.side_on_turn not in self.others_coaching

    @property
    def may_play_to_the_end(self) -> bool:
        return self.alone or (self.on_turn and not self.others_coaching)

    @property
    def may_offer_rematch(self) -> bool:
        has_opponent = len(self.sides) == 1 and len(self.taken) == 2
        return has_opponent and self.game.finished and self.game.kind == Game.Kind.SINGLE

    @property
    def may_share_league_reel(self) -> bool:
        """Once its link has been withdrawn, only the commissioner gives it a new one."""
        return self.owns and self.game.kind == Game.Kind.LEAGUE and self.game.finished and not self.game.reel_link

    @property
    def idle_side(self) -> Side | None:
        """The opponent's side, once they have let their turn wait so long that it may be handed to the book."""
        if not self.sides or self.game.finished or self.free_side is not None:
            return None
        opponent = HOME if AWAY in self.sides else AWAY
        if opponent not in self.others_coaching or (self.coaching and self.side_on_turn != opponent):
            return None
        if timezone.now() - self.game.scoresheet.updated_at < timedelta(days=IDLE_DAYS):
            return None
        return opponent


def game_role(player: User | None, game: Game) -> GameRole:
    """It asks the database nothing about a game that one player has to themselves."""
    player_id = player.pk if player else None
    owns = player_id is not None and game.owner_id == player_id
    if not game.has_seats:
        return GameRole(game, alone=owns, owns=owns)
    holders = {seat.side: seat.player_id for seat in game.seats.all()}
    taken = tuple(side for side in (AWAY, HOME) if side in holders)
    return GameRole(game, sides=tuple(side for side in taken if holders[side] == player_id), taken=taken, owns=owns)
