"""Sending mail without making a page wait for it."""

import logging
import smtplib
import threading
from collections.abc import Iterable
from email.utils import parseaddr

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.smtp import EmailBackend
from django.utils.crypto import salted_hmac

from hmf.limits import count_one
from hmf.serving import pool

_HEAD_START = 0.2  # seconds for the page to be sent in, before the letter competes with it
IS_DOWN = "This site cannot send email just now, so no link was sent. Try again later, or ask its host."
_log = logging.getLogger(__name__)


def send_later(messages: Iterable[EmailMessage]) -> None:
    """Returns at once, and logs a failure. Another thread reads `messages`, so that must make no query."""
    sender = threading.Timer(_HEAD_START, _send, [messages])
    sender.name, sender.daemon = "mail", False  # a server that is stopping waits for it
    sender.start()


def count_letter(kind: str, address: str, *, most_a_day: int) -> None:
    """Raises `TooOftenError` if the address has had its fill of this kind, whoever asked for them."""
    count_one(kind, "email address", address.casefold(), most_a_day, "a day")


def link_key(purpose: str, *facts: object) -> str:
    """For a link in a letter. Nothing is stored, and it works for as long as the facts hold."""
    return salted_hmac(purpose, repr(facts), algorithm="sha256").hexdigest()[:32]


def is_working() -> bool:
    """Whether the mail server answers, and takes our password and our address. Nothing is sent."""
    try:
        with pool.waiting(), get_connection() as backend:
            if isinstance(backend, EmailBackend) and isinstance(backend.connection, smtplib.SMTP):
                _offer_sender(backend.connection)
    except OSError as error:
        _log.error("The mail server cannot be used: %r", error)
        return False
    return True


def _offer_sender(server: smtplib.SMTP) -> None:
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    server.ehlo_or_helo_if_needed()
    status, answer = server.mail(sender)
    if status != 250:
        raise smtplib.SMTPSenderRefused(status, answer, sender)


def _send(messages: Iterable[EmailMessage]) -> None:
    for message in messages:
        try:
            message.send()
        except OSError as error:
            _log.error("A message could not be sent: %r", error)
