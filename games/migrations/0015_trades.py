from typing import Any

from django.db import migrations

import games.models.fields


def work_careers_out_again(apps: Any, schema_editor: object) -> None:
    """They now hold each season's age and worth, and fame counts big years."""
    apps.get_model("games", "League").objects.update(needs_rebuild=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_withdrawn_links")]

    operations = [
        migrations.AddField(model_name="season", name="trades", field=games.models.fields.StructField(default=tuple)),
        migrations.RunPython(work_careers_out_again, migrations.RunPython.noop),
    ]
