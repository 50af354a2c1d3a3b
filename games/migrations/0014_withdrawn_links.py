from typing import Any

from django.db import migrations, models


def close_hidden_live_links(apps: Any, schema_editor: object) -> None:
    """Withdrawing a reel or a review used only to hide its live link, which a new link then brought back."""
    withdrawn = apps.get_model("games", "WithdrawnLink")
    for name, link in (("Game", "reel_link"), ("Slate", "review_link")):
        things = apps.get_model("games", name).objects
        hidden = things.filter(finished_at__isnull=False, live_link__isnull=False, **{link: None})
        withdrawn.objects.bulk_create(withdrawn(link=live) for live in hidden.values_list("live_link", flat=True))
        hidden.update(live_link=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0013_deadlines_keep_their_time")]

    operations = [
        migrations.CreateModel(
            name="WithdrawnLink",
            fields=[("link", models.CharField(max_length=26, primary_key=True, serialize=False))],
        ),
        migrations.RunPython(close_hidden_live_links, migrations.RunPython.noop),
    ]
