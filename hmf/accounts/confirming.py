"""Confirming an email address, without which no league writes to it."""

from django.conf import settings
from django.contrib import messages
from django.core.mail import EmailMessage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from hmf import mail
from hmf.accounts import services
from hmf.accounts.access import for_members
from hmf.accounts.models import User
from hmf.limits import Limit


@Limit("emails to confirm an address", 10, 60)
@for_members
def send_link(request: HttpRequest, member: User) -> HttpResponse:
    """The letter holds no word of the member's, since the address may be anyone's."""
    if request.method != "POST" or not settings.EMAIL_HOST or not member.email or member.email_is_confirmed:
        return redirect("account")
    if not mail.is_working():
        messages.error(request, mail.IS_DOWN)
        return redirect("account")
    mail.count_letter("emails to confirm it", member.email, most_a_day=3)
    link = settings.HMF_URL + reverse("confirm-email", args=[_key(member)])
    text = render_to_string("accounts/confirm_email.txt", {"site_url": settings.HMF_URL, "link": link})
    mail.send_later([EmailMessage("Confirm your address for Highlight Maker Football", text, to=[member.email])])
    messages.success(request, f"We are sending a link to {member.email}. Open it to confirm the address.")
    return redirect("account")


@for_members
def confirm(request: HttpRequest, member: User, key: str) -> HttpResponse:
    """It asks for a sign-in, so neither a stranger's click nor a mail scanner confirms anything."""
    if constant_time_compare(key, _key(member)):
        services.confirm_email(member=member)
        messages.success(request, "Your email address is confirmed.")
    else:
        messages.error(request, "That link is for another account, or for an address that you have since changed.")
    return redirect("account")


def _key(member: User) -> str:
    return mail.link_key("confirm an address", member.pk, member.email)
