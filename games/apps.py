"""Connects the games to the site's accounts. Services are imported only when needed, so that commands start quickly."""

from typing import TYPE_CHECKING, Any

from django.apps import AppConfig
from django.urls import reverse

from hmf.accounts import signals

if TYPE_CHECKING:
    from hmf.accounts.models import User


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        signals.asking_before_closing.connect(_leagues_to_hand_over)
        signals.account_closing.connect(_part_with_friends)
        signals.guest_merging.connect(_drop_doubles)
        signals.guest_merging.connect(_merge_memberships)
        signals.guest_merging.connect(_rank_first_attempts)


def _leagues_to_hand_over(player: "User", **_: Any) -> list[tuple[str, str]]:
    from games.selectors.friends import leagues_to_hand_over

    return [(league.name, reverse("league-members", args=[league.pk])) for league in leagues_to_hand_over(player)]


def _part_with_friends(player: "User", **_: Any) -> None:
    from games.services.friends.parting import part_with_friends

    part_with_friends(player=player)


def _drop_doubles(guest: "User", member: "User", **_: Any) -> None:
    from games.services.transfer.signing_in import drop_doubles

    drop_doubles(guest=guest, member=member)


def _merge_memberships(guest: "User", member: "User", **_: Any) -> list[str]:
    from games.services.friends.parting import merge_memberships

    return merge_memberships(guest=guest, account=member)


def _rank_first_attempts(guest: "User", member: "User", **_: Any) -> None:
    from games.services.daily import rank_first_attempts

    rank_first_attempts(guest=guest, member=member)
