"""The choices made before a single game."""

from functools import cached_property
from typing import Any

from django import forms
from msgspec.structs import replace

from games.display.game.matchup import marks_in_all
from games.engine.club import Club
from games.engine.edge import Rating, rate
from games.engine.matchup import rate_matchup, with_marks
from games.engine.setup import MOST_MARKS, SHEETS, Setup
from games.selectors.teams import label_of
from games.views.fields import TeamField
from games.views.rules_form import RulesForm


def _marks_field(label: str) -> forms.TypedChoiceField:
    counts = [(marks, marks_in_all(marks)) for marks in range(MOST_MARKS, -MOST_MARKS - 1, -1)]
    return forms.TypedChoiceField(
        label=label,
        choices=[("", "By rating"), *counts],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": f"Choose from {marks_in_all(MOST_MARKS)} to {marks_in_all(-MOST_MARKS)}."},
    )


class SetupForm(RulesForm):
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
    away_marks = _marks_field("Away marks")
    home_marks = _marks_field("Home marks")
    sheet = forms.TypedChoiceField(label="Scoresheet", choices=[(sheet, sheet) for sheet in SHEETS], coerce=int)
    coach_away = forms.BooleanField(label="I coach the away team", required=False)
    coach_home = forms.BooleanField(label="I coach the home team", required=False)
    ties = forms.BooleanField(label="Allow the game to end in a tie", required=False)

    def __init__(self, data: Any, teams: dict[str, Club]) -> None:
        super().__init__(data)
        self._teams = teams
        for field in self.fields.values():
            if isinstance(field, TeamField):
                field.teams = teams

    @property
    def labels(self) -> list[str]:
        """The away and the home team by names that tell a player's copy from the real team."""
        return [label_of(self._teams, self.cleaned_data[side]) for side in ("away", "home")]

    @property
    def neutral(self) -> bool:
        return bool(self.cleaned_data["site"] == "neutral")

    @property
    def rating(self) -> Rating:
        return rate(self.cleaned_data["away"], self.cleaned_data["home"], neutral=self.neutral)

    @cached_property
    def setup(self) -> Setup:
        """The matchup scoresheet has no edge, and the printed one no marks, so those choices are passed over."""
        data, rating, rules = self.cleaned_data, self.rating, self.rules
        setup = rules.setup(data["away"], data["home"], sheet=data["sheet"], neutral=self.neutral, playoff=False)
        if setup.marks:
            away, home = setup.seated(setup.marks)
            return with_marks(setup, away=self._marks("away_marks", away), home=self._marks("home_marks", home))
        edge = data["edge"] or rating.edge
        if data["favorite"]:
            home_favored = data["favorite"] == "home"
        else:
            home_favored = edge == "even" or rating.home_strength >= rating.away_strength
        return replace(setup, edge=edge, home_favored=home_favored)

    @property
    def overruled(self) -> bool:
        if self.rules.matchup:
            matchup = rate_matchup(self.cleaned_data["away"], self.cleaned_data["home"], neutral=self.neutral)
            return self.setup != matchup.applied_to(self.setup)
        return self.setup != self.rating.applied_to(self.setup)

    def _marks(self, name: str, rated: int) -> int:
        chosen: int | None = self.cleaned_data[name]
        return rated if chosen is None else chosen
