import zlib
from typing import Any

from django.db import migrations
from django.utils.encoding import force_bytes

import games.models.fields

COLUMNS = (
    ("games_game", "id", "story"),
    ("games_scoresheet", "game_id", "briefing"),
    ("games_fixture", "id", "digest"),
)
AT_A_TIME = 500


def pack(apps: Any, schema_editor: Any) -> None:
    """SQLite keeps bytes in a column of any type, so only PostgreSQL's need changing."""
    for table, key, column in COLUMNS:
        if schema_editor.connection.vendor == "postgresql":
            schema_editor.execute(f"ALTER TABLE {table} ALTER {column} TYPE bytea USING convert_to({column}, 'UTF8')")
        with schema_editor.connection.cursor() as cursor:
            wanted = f"SELECT {key}, {column} FROM {table} WHERE {key} > %s AND {column} IS NOT NULL ORDER BY {key}"
            cursor.execute(f"{wanted} LIMIT {AT_A_TIME}", [""])
            while rows := cursor.fetchall():
                packed = [(zlib.compress(force_bytes(text)), row_id) for row_id, text in rows]
                cursor.executemany(f"UPDATE {table} SET {column} = %s WHERE {key} = %s", packed)
                cursor.execute(f"{wanted} LIMIT {AT_A_TIME}", [rows[-1][0]])


class Migration(migrations.Migration):
    dependencies = [("games", "0015_trades")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.RunPython(pack)],
            state_operations=[
                migrations.AlterField("game", "story", games.models.fields.PackedField(null=True)),
                migrations.AlterField("scoresheet", "briefing", games.models.fields.PackedField()),
                migrations.AlterField("fixture", "digest", games.models.fields.PackedField(null=True)),
            ],
        )
    ]
