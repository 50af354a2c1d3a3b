"""The choice of rules, as every page that starts a game or a league offers it, and the cookie that remembers it."""

from typing import Any

from django import forms
from django.http import HttpRequest
from msgspec.structs import asdict

from games.engine.setup import Setup, setup_from
from games.season.plan import HouseRules
from games.views.shortcuts import Response, remember

Choice = dict[str, Any]  # the values of the choice's controls, by name

BOOK, LIFE = "book", "life"
_PARTS = ("matchup", "year_rules")  # of True to life: each is a field of `HouseRules`, and a control below
_COOKIE = "true_to_life"


class TrueToLifeForm(forms.Form):
    """By the book, or True to life with whichever of its parts are ticked. `parts/true_to_life.html` shows it."""

    play = forms.ChoiceField(
        label="How to play",
        choices=[(BOOK, "By the book"), (LIFE, "True to life")],
        initial=BOOK,
        required=False,
        widget=forms.RadioSelect,
    )
    matchup = forms.BooleanField(
        label="The matchup scoresheet",
        help_text="Offense and defense are rated from points for and against.",
        initial=True,
        required=False,
    )
    year_rules = forms.BooleanField(
        label="The rules of the year",
        help_text="Its overtime and two-point tries, and in a season its standings and playoffs.",
        initial=True,
        required=False,
    )

    @property
    def parts(self) -> list[forms.BoundField]:
        return [self[part] for part in _PARTS]

    @property
    def has_a_part_off(self) -> bool:
        return self["play"].value() == "life" and not all(part.value() for part in self.parts)

    @property
    def rules(self) -> HouseRules:
        data = self.cleaned_data
        ticked = {part: data["play"] == LIFE and data[part] for part in _PARTS}
        return HouseRules(setup_from({name: data[name] for name in _house_rule_names() if name in data}), **ticked)


class RulesForm(TrueToLifeForm):
    """A house rule needs only a control here, named after its field of `Setup`. `parts/house_rules.html` shows them."""

    ties = forms.BooleanField(label="Allow ties in the regular season", initial=True, required=False)
    chaos = forms.BooleanField(label="Chaos: play out last-second laterals", required=False)

    @property
    def house_rules(self) -> list[forms.BoundField]:
        return [self[name] for name in _house_rule_names()]


def _house_rule_names() -> list[str]:
    return [name for name in RulesForm.base_fields if name in Setup.__struct_fields__]


def choice_of(rules: HouseRules) -> Choice:
    """What the choice shows for these rules. By the book, every part stands ready for a change of mind."""
    ticked = [part for part in _PARTS if getattr(rules, part)]
    return {"play": LIFE if ticked else BOOK} | {part: part in ticked or not ticked for part in _PARTS}


def controls_of(rules: HouseRules) -> dict[str, Any]:
    """What a whole `RulesForm` shows for these rules."""
    return asdict(rules.base) | choice_of(rules)


def remembered_rules(request: HttpRequest) -> HouseRules:
    """The parts of True to life that were last chosen in this browser."""
    ticked = request.COOKIES.get(_COOKIE, "").split(".")
    return HouseRules(Setup(), **{part: part in ticked for part in _PARTS})


def remembered_choice(request: HttpRequest) -> Choice:
    return choice_of(remembered_rules(request))


def remembering(response: Response, rules: HouseRules) -> Response:
    return remember(response, _COOKIE, ".".join(part for part in _PARTS if getattr(rules, part)))
