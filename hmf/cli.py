"""The `hmf` command. Its subcommands are Django management commands."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

_OUR_APPS = ("games", "hmf")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "hmf.settings"
    arguments = sys.argv[1:]
    try:
        import_module("hmf.settings")
    except ImproperlyConfigured as error:
        sys.exit(f"hmf: {error}")
    if arguments in (["-h"], ["--help"], ["help"]):
        print(_overview())
        return
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, "serve")
    execute_from_command_line(["hmf", *arguments])


def _overview() -> str:
    import django

    django.setup()
    ours = sorted((name, app) for name, app in get_commands().items() if app.startswith(_OUR_APPS))
    lines = [f"  {name:<16}{load_command_class(app, name).help}" for name, app in ours]
    return "\n".join(
        ["usage: hmf [COMMAND] ...", "", *lines, "", "With no command, hmf serves. `hmf COMMAND --help` says more."]
    )
