import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.fields
import games.season.history


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.fields.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("single", "Single"), ("league", "League"), ("slate", "Slate")],
                        default="single",
                        max_length=6,
                    ),
                ),
                ("occasion", models.CharField(blank=True, max_length=160)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("neutral", models.BooleanField(default=False)),
                ("home_favored", models.BooleanField()),
                ("finished_at", models.DateTimeField(null=True)),
                ("away_score", models.PositiveSmallIntegerField(null=True)),
                ("home_score", models.PositiveSmallIntegerField(null=True)),
                ("reel_link", models.CharField(max_length=26, null=True, unique=True)),
                ("away", games.models.fields.StructField()),
                ("home", games.models.fields.StructField()),
                ("story", games.models.fields.StructField(null=True)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.fields.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("public_link", models.CharField(max_length=26, null=True, unique=True)),
                ("import_key", models.CharField(blank=True, max_length=128)),
                ("history", games.models.fields.StructField(default=games.season.history.History)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="leagues", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.fields.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("year", models.PositiveSmallIntegerField(null=True)),
                ("real", models.BooleanField(default=False)),
                (
                    "source",
                    models.CharField(
                        choices=[("generated", "Generated"), ("download", "Download"), ("file", "File")],
                        default="generated",
                        max_length=9,
                    ),
                ),
                ("toss_seed", models.PositiveIntegerField(default=games.models.fields.new_seed)),
                ("version", models.PositiveIntegerField(default=0)),
                ("stage", models.CharField(blank=True, max_length=40)),
                ("champion", models.CharField(blank=True, max_length=8)),
                ("rules", games.models.fields.StructField()),
                ("scope", games.models.fields.StructField()),
                ("layout", games.models.fields.StructField()),
                ("clubs", games.models.fields.StructField()),
                ("real_playoffs", games.models.fields.StructField(default=tuple)),
                ("forecast", games.models.fields.StructField(null=True)),
                ("summary", games.models.fields.StructField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seasons", to="games.league"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.fields.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("week", models.PositiveSmallIntegerField()),
                ("playoff", models.BooleanField(default=False)),
                ("neutral", models.BooleanField(default=False)),
                ("away", models.CharField(max_length=8)),
                ("home", models.CharField(max_length=8)),
                ("away_franchise", models.CharField(max_length=40)),
                ("home_franchise", models.CharField(max_length=40)),
                ("sheet", models.PositiveSmallIntegerField()),
                ("edge", models.CharField(max_length=7)),
                ("home_favored", models.BooleanField()),
                (
                    "how",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "Unplayed"),
                            ("watched", "Watched"),
                            ("at-once", "At Once"),
                            ("typed", "Typed"),
                            ("real", "Real"),
                        ],
                        max_length=7,
                    ),
                ),
                ("away_score", models.PositiveSmallIntegerField(null=True)),
                ("home_score", models.PositiveSmallIntegerField(null=True)),
                ("real_away_score", models.PositiveSmallIntegerField(null=True)),
                ("real_home_score", models.PositiveSmallIntegerField(null=True)),
                ("digest", games.models.fields.StructField(null=True)),
                (
                    "game",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="fixture", to="games.game"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
                        to="games.season",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Slate",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.fields.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("title", models.CharField(max_length=160)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("rules_version", models.PositiveSmallIntegerField(default=1)),
                ("version", models.PositiveIntegerField(default=0)),
                ("score", models.SmallIntegerField(default=0)),
                ("finished_at", models.DateTimeField(null=True)),
                ("review_link", models.CharField(max_length=26, null=True, unique=True)),
                ("inputs", games.models.fields.StructField(default=tuple)),
                ("backings", games.models.fields.StructField(default=tuple)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="slates", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.fields.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("club", games.models.fields.StructField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="teams", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Scoresheet",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to="games.game"
                    ),
                ),
                ("sheet", models.PositiveSmallIntegerField()),
                ("edge", models.CharField(max_length=7)),
                ("ties", models.BooleanField()),
                ("chaos", models.BooleanField()),
                ("coach_away", models.BooleanField(default=False)),
                ("coach_home", models.BooleanField(default=False)),
                ("rules_version", models.PositiveSmallIntegerField(default=1)),
                ("seed", models.PositiveIntegerField(default=games.models.fields.new_seed)),
                ("version", models.PositiveIntegerField(default=0)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("inputs", games.models.fields.StructField(default=tuple)),
                ("undo_points", games.models.fields.StructField(default=tuple)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("edge__in", ("even", "favored", "heavy")), ("sheet__in", (1, 2, 3, 4))),
                        name="known_setup",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="SlateGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="place",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "slate",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="places", to="games.slate"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["owner", "kind", "finished_at"], name="games_by_owner"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("away_score", None),
                        ("finished_at", None),
                        ("home_score", None),
                        ("reel_link", None),
                        ("story", None),
                    ),
                    models.Q(
                        ("away_score__isnull", False),
                        ("finished_at__isnull", False),
                        ("home_score__isnull", False),
                        ("story__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="result_is_whole",
            ),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("league", "number"), name="one_season_per_number"),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(fields=["season", "home_franchise", "away_franchise"], name="fixtures_by_meeting"),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(fields=("season", "number"), name="one_fixture_per_number"),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.CheckConstraint(
                condition=models.Q(("away", models.F("home")), _negated=True), name="two_teams"
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.CheckConstraint(
                condition=models.Q(("edge__in", ("even", "favored", "heavy")), ("sheet__in", (1, 2, 3, 4))),
                name="known_fixture_setup",
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("away_score", None), ("home_score", None), ("how", "")),
                    models.Q(
                        models.Q(("how", ""), _negated=True),
                        ("away_score__isnull", False),
                        ("home_score__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="fixture_result_is_whole",
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("playoff", False),
                    ("how", ""),
                    ("away_score__lt", models.F("home_score")),
                    ("away_score__gt", models.F("home_score")),
                    _connector="OR",
                ),
                name="no_playoff_tie",
            ),
        ),
        migrations.AddConstraint(
            model_name="slate",
            constraint=models.CheckConstraint(
                condition=models.Q(("review_link", None), ("finished_at__isnull", False), _connector="OR"),
                name="review_is_finished",
            ),
        ),
        migrations.AddConstraint(
            model_name="slategame",
            constraint=models.UniqueConstraint(fields=("slate", "number"), name="one_game_in_each_place"),
        ),
        migrations.AddConstraint(
            model_name="slategame",
            constraint=models.CheckConstraint(condition=models.Q(("number__lt", 8)), name="place_is_on_the_card"),
        ),
    ]
