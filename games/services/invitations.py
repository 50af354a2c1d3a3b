"""An invitation works once. The caller holds the lock of the game or the league that it leads to."""

from django.db.models import QuerySet

from games.errors import InputError
from games.models import Invitation
from games.models.friends import INVITATION_DAYS


class SpentInvitationError(InputError):
    """The link no longer leads to a seat, and the message says why."""


def check_usable(invitation: Invitation | None) -> Invitation:
    advice = "Ask whoever sent it for a new link."
    if invitation is None:
        raise SpentInvitationError(
            f"This invitation has been withdrawn, along with its game or league, or its link is incomplete. {advice}"
        )
    if invitation.state == Invitation.State.USED:
        raise SpentInvitationError(f"This invitation has already been used, and its seat is taken. {advice}")
    if invitation.state == Invitation.State.WITHDRAWN:
        raise SpentInvitationError(f"This invitation has been withdrawn. {advice}")
    if invitation.state == Invitation.State.DECLINED:
        raise SpentInvitationError("This rematch was declined. Either player can offer another from their last game.")
    if invitation.expired:
        raise SpentInvitationError(f"This invitation has expired: a link lasts {INVITATION_DAYS} days. {advice}")
    return invitation


def spend(invitation: Invitation) -> None:
    """It is read again, since someone else may have had the lock first."""
    stored = Invitation.objects.filter(pk=invitation.pk)
    check_usable(stored.first())
    stored.update(state=Invitation.State.USED)


def withdraw(invitations: QuerySet[Invitation], state: Invitation.State = Invitation.State.WITHDRAWN) -> None:
    invitations.filter(state=Invitation.State.OPEN).update(state=state)
