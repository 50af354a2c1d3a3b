"""The choices made before a single game."""

from typing import Any

from django import forms

from games.engine.club import Club
from games.engine.setup import SHEETS, Rating, Setup, rate
from games.views.fields import TeamField


class SetupForm(forms.Form):
    away = TeamField(label="Away team", error_messages={"required": "Pick the away team."})
    home = TeamField(label="Home team", error_messages={"required": "Pick the home team."})
    site = forms.ChoiceField(choices=[("home", "Home field"), ("neutral", "Neutral site")], required=False)
    edge = forms.ChoiceField(
        choices=[("", "By record"), ("even", "Even"), ("favored", "Favored"), ("heavy", "Heavy")],
        required=False,
    )
    favorite = forms.ChoiceField(
        choices=[("", "By record"), ("away", "Away team"), ("home", "Home team")], required=False
    )
    sheet = forms.TypedChoiceField(label="Scoresheet", choices=[(sheet, sheet) for sheet in SHEETS], coerce=int)
    coach_away = forms.BooleanField(label="I coach the away team", required=False)
    coach_home = forms.BooleanField(label="I coach the home team", required=False)
    ties = forms.BooleanField(label="Allow a tie after one overtime", required=False)
    chaos = forms.BooleanField(label="Chaos: play out last-second laterals", required=False)

    def __init__(self, data: Any, teams: dict[str, Club]) -> None:
        super().__init__(data)
        for field in self.fields.values():
            if isinstance(field, TeamField):
                field.teams = teams

    @property
    def neutral(self) -> bool:
        return bool(self.cleaned_data["site"] == "neutral")

    @property
    def rating(self) -> Rating:
        return rate(self.cleaned_data["away"], self.cleaned_data["home"], neutral=self.neutral)

    @property
    def setup(self) -> Setup:
        data = self.cleaned_data
        return Setup(data["sheet"], data["edge"] or self.rating.edge, data["ties"], data["chaos"])

    @property
    def home_favored(self) -> bool:
        if favorite := self.cleaned_data["favorite"]:
            return bool(favorite == "home")
        rating = self.rating
        return self.setup.edge == "even" or rating.home_strength >= rating.away_strength
