"""The note that tells a league's members of a new week, and the link that stops it."""

from contextlib import suppress

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from games.models import League, Member, Season
from hmf import mail
from hmf.limits import TooOftenError


def mail_week(*, league: League, season: Season) -> None:
    notes = []
    for member in league.members.filter(wants_mail=True).select_related("player"):
        if member.player.email_is_confirmed:
            with suppress(TooOftenError):
                mail.count_letter("league notes", member.player.email, most_a_day=20)
                notes.append(_note(member, league, season))
    if notes:
        mail.send_later(notes)


def stop_key(member_id: str) -> str:
    return mail.link_key("stop a league's notes", member_id)


def stop_notes(*, member_id: str) -> None:
    Member.objects.filter(pk=member_id).update(wants_mail=False)


def _note(member: Member, league: League, season: Season) -> EmailMessage:
    """The league's name is a player's own text, so it stays out of the subject."""
    stop_address = settings.HMF_URL + reverse("stop-notes", args=[member.pk, stop_key(member.pk)])
    context = {
        "league": league,
        "season": season,
        "address": settings.HMF_URL + league.get_absolute_url(),
        "stop_address": stop_address,
    }
    return EmailMessage(
        f"{season.stage} is open in your league",
        render_to_string("friends/week_note.txt", context),
        to=[member.player.email],
        headers={"List-Unsubscribe": f"<{stop_address}>"},
    )
