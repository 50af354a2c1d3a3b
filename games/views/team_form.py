"""A team of the player's own."""

import re
from typing import Any

from django import forms
from django.core.validators import RegexValidator

from games.engine.club import RECORD_LIMIT, Club
from games.views.fields import NameField


def _colour(label: str) -> forms.CharField:
    check = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Give a colour as # and six hex digits, such as #14213d.")
    return forms.CharField(label=label, validators=[check], widget=forms.ColorInput)


def _count() -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=RECORD_LIMIT, required=False)


class TeamForm(forms.Form):
    city = NameField(required=False)
    nickname = NameField(help_text="The announcer uses it as a plural: “the Otters score”.")
    season = forms.IntegerField(label="Year", min_value=1, max_value=9999, required=False)
    primary = _colour("Main colour")
    secondary = _colour("Second colour")
    wins = _count()
    losses = _count()
    ties = _count()
    quarterback = NameField(required=False)
    running_back = NameField(required=False)
    receiver = NameField(required=False)
    kicker = NameField(required=False)

    def __init__(self, data: Any, original: Club | None) -> None:
        self.original = original
        shown = original or Club(code="?", nickname="", wins=8, losses=8)
        super().__init__(data, initial={name: getattr(shown, name) for name in self.base_fields})

    @property
    def club(self) -> Club:
        """A copy of a real team keeps its code and franchise while it keeps its nickname."""
        data = {name: value for name, value in self.cleaned_data.items() if value is not None}
        if self.original and self.original.nickname == data["nickname"]:
            return Club(code=self.original.code, franchise=self.original.franchise, **data)
        return Club(code=re.sub(r"\W", "", data["nickname"]).upper()[:3] or "TM", **data)
