from typing import Any

from django.db import migrations


def shrink_as_rows_go(apps: Any, schema_editor: Any) -> None:
    """Otherwise a SQLite file never gets smaller. PostgreSQL looks after itself."""
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("PRAGMA auto_vacuum = FULL")
        schema_editor.execute("VACUUM")


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0016_packed_games")]

    operations = [migrations.RunPython(shrink_as_rows_go, migrations.RunPython.noop)]
