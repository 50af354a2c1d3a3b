import sys
from typing import Any

from django.apps import apps
from django.core.management.base import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import pre_migrate

from games.errors import InputError
from games.management.upgrading import catch_up
from hmf import backups
from hmf.database import schema_lock


class Command(migrate.Command):
    help = "Update the database's tables, after backing up a SQLite file. Other commands do this when needed."

    def handle(self, *args: Any, **options: Any) -> None:
        pre_migrate.connect(_back_up_first, sender=apps.get_app_config("games"))
        with schema_lock():
            super().handle(*args, **options)
            if options["plan"] or options["check_unapplied"]:
                return
            backups.migrating_is_over()
            if not _migrations_left():
                catch_up()


def _migrations_left() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _back_up_first(*, plan: list[object], **_: object) -> None:
    if plan and connection.vendor == "sqlite" and connection.introspection.table_names():
        try:
            print(backups.keep_before_migrating(), file=sys.stderr)
        except InputError as error:
            raise CommandError(f"No backup could be made, so nothing was migrated. {error}") from error
