from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import CommandParser

from games.errors import InputError
from games.management.base import HmfCommand
from hmf.accounts.identity import member_named, reset_link
from hmf.accounts.models import User
from hmf.accounts.services import add_member
from hmf.serving import network


class Command(HmfCommand):
    help = "Print a link with which a member of a hosted or home-network site chooses a new password."
    uses_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="USERNAME")
        parser.add_argument("--create", action="store_true", help="make the account first, even if sign-up is off")

    def execute(self, *args: Any, **options: Any) -> str | None:
        self.needs_existing_database = not options["create"]
        return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        if not (site_url := settings.HMF_URL or network.last_url()):
            raise InputError(
                "A local site has no accounts. Run this with the hosted site's HMF_URL and other settings."
            )
        name = User.normalize_username(options["name"])
        if not name.isprintable():
            raise InputError(f"{name!r} cannot be a username.")
        member = member_named(name)
        if options["create"]:
            if member:
                raise InputError(f"There is already an account called {member.username}.")
            member = _new_member(name)
        if not member:
            raise InputError(f"There is no account called {name}. To make one, add --create.")
        link = reset_link(member, site_url)
        text = f"Give this link to {member.username}. It works once, for three days.\n{link}"
        self.report({"username": member.username, "link": link}, text)


def _new_member(name: str) -> User:
    member = User(username=name)
    member.set_unusable_password()
    try:
        member.clean_fields()
    except ValidationError as error:
        raise InputError(" ".join(error.messages)) from error
    add_member(member=member)
    return member
