"""A team of the player's own."""

import re
from typing import Any

from django import forms
from django.core.validators import RegexValidator

from games.engine.club import POINTS_LIMIT, RECORD_LIMIT, Club
from games.views.fields import NameField

BOTH_POINTS = "Give points both for and against, or neither."


def _colour(label: str) -> forms.CharField:
    check = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Give a colour as # and six hex digits, such as #14213d.")
    return forms.CharField(label=label, validators=[check], widget=forms.ColorInput)


def _count(limit: int = RECORD_LIMIT) -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=limit, required=False)


class ColoursForm(forms.Form):
    primary = _colour("Main colour")
    secondary = _colour("Second colour")


class LooksForm(ColoursForm):
    style = forms.ChoiceField(
        label="Style of play",
        help_text="It shapes the box scores, and never the result.",
        choices=[("", "As usual"), ("ground", "Ground"), ("balanced", "Balanced"), ("air", "Air")],
        required=False,
    )


class TeamForm(LooksForm):
    city = NameField(required=False)
    nickname = NameField(help_text="The announcer says “the Otters score”, or “the Storm scores”.")
    season = forms.IntegerField(label="Year", min_value=1, max_value=9999, required=False)
    wins = _count()
    losses = _count()
    ties = _count()
    points_for = _count(POINTS_LIMIT)
    points_against = _count(POINTS_LIMIT)

    def __init__(self, data: Any, original: Club | None) -> None:
        self.original = original
        shown = original or Club(code="?", nickname="", wins=8, losses=8)
        super().__init__(data, initial={name: getattr(shown, name) for name in self.base_fields})

    def clean(self) -> None:
        data = self.cleaned_data
        points = [name for name in ("points_for", "points_against") if data.get(name) is not None]
        if self.has_error("points_for") or self.has_error("points_against"):
            return
        if len(points) == 1:
            self.add_error(points[0], BOTH_POINTS)
        elif points and not any(data.get(name) for name in ("wins", "losses", "ties")):
            self.add_error("points_for", "Points need the record of the games in which they were scored.")

    @property
    def club(self) -> Club:
        """A copy of a real team keeps its code and franchise while it keeps its nickname.

        It is measured against its league's scoring while it keeps its year.
        """
        data = {name: value for name, value in self.cleaned_data.items() if value is not None}
        if self.original and self.original.season == data.get("season") and "points_for" in data:
            data["league_scoring"] = self.original.league_scoring
        if self.original and self.original.nickname == data["nickname"]:
            return Club(code=self.original.code, franchise=self.original.franchise, **data)
        return Club(code=re.sub(r"\W", "", data["nickname"]).upper()[:3] or "TM", **data)
