"""A Chaos play on its own. Nothing is stored: the address carries the yard line and the dice so far."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from games.display.game.chaos import LiveChaos
from games.engine.chaos import FIELD
from games.engine.inputs import throw, typed_dice
from games.errors import InputError
from games.models.fields import new_seed
from games.services import writing
from games.views.shortcuts import is_htmx, whole_number
from games.views.turns import action_sent, turn_context
from hmf.shortcuts import UNPROCESSABLE

_MOST_ROLLS = 300
_YARD_LINE = f"The yard line is a whole number from 1 to {FIELD // 2}."


class SpotForm(forms.Form):
    half = forms.ChoiceField(label="Ball on", choices=[("own", "The offense's own"), ("far", "The defense's")])
    line = forms.IntegerField(
        label="Yard line",
        min_value=1,
        max_value=FIELD // 2,
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), _YARD_LINE),
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for field in self.fields.values():
            field.widget.attrs["form"] = "play"  # they stand above the play, and are sent with its Roll button

    @property
    def to_go(self) -> int:
        line: int = self.cleaned_data["line"]
        return FIELD - line if self.cleaned_data["half"] == "own" else line


@require_http_methods(["GET", "HEAD", "POST"])
def chaos_page(request: HttpRequest) -> HttpResponse:
    form = SpotForm({"half": "own", "line": "40"} | request.GET.dict())
    seed, inputs = whole_number(request.GET.get("seed"), _new_seed()), request.GET.get("dice", "").split()
    if _spots_the_ball(request, form):
        form, seed, inputs = SpotForm(request.POST), _new_seed(), []
    if not form.is_valid():
        if is_htmx(request):
            raise InputError(_YARD_LINE)
        return render(request, "chaos/play.html", {"form": form}, status=UNPROCESSABLE)
    try:
        live = _told(form, inputs, seed)
    except InputError as error:
        return _show(request, form, _told(form, [], seed), f"The dice in this address do not make a play. {error}")
    if request.method != "POST":
        return _show(request, form, live)
    try:
        if request.POST.get("action") != "spot":
            live = _told(form, [*inputs, _next_dice(request, live)], seed)
    except InputError as error:
        return _show(request, form, live, str(error))
    if is_htmx(request):
        return _show(request, form, live)
    return redirect(_address(request, form, live))


def _new_seed() -> int:
    return new_seed() % 10**6


def _spots_the_ball(request: HttpRequest, spotted: SpotForm) -> bool:
    """Choosing another yard line starts a new play from there, whichever button is pressed next."""
    if request.POST.get("action") == "spot":
        return True
    return any(request.POST.get(name, spotted.data[name]) != spotted.data[name] for name in spotted.fields)


def _uses_own_dice(request: HttpRequest) -> bool:
    action = action_sent(request)
    if request.method == "POST" and action != "spot":
        return action == "dice"
    return "own_dice" in request.GET


def _told(form: SpotForm, inputs: list[str], seed: int) -> LiveChaos:
    if len(inputs) > _MOST_ROLLS:
        raise InputError(f"A play can take at most {_MOST_ROLLS} rolls.")
    return LiveChaos(form.to_go, inputs, seed)


def _next_dice(request: HttpRequest, live: LiveChaos) -> str:
    if live.state.over:
        raise InputError("The play is over, so there is nothing left to roll.")
    if action_sent(request) == "dice":
        return typed_dice(live.state, request.POST.get("dice", ""))
    return throw(live.state, writing.server_dice())


def _address(request: HttpRequest, form: SpotForm, live: LiveChaos) -> str:
    query = {**form.cleaned_data, "seed": live.seed, "dice": " ".join(live.inputs)}
    if _uses_own_dice(request):
        query["own_dice"] = ""
    return reverse("chaos", query=query)


def _show(request: HttpRequest, form: SpotForm, live: LiveChaos, problem: str = "") -> HttpResponse:
    context: dict[str, Any] = {
        "form": form,
        "live": live,
        "url": _address(request, form, live),
        "version": len(live.inputs),
        **turn_context(request, problem, own_dice=_uses_own_dice(request)),
    }
    template = "chaos/play.html#turn" if is_htmx(request) else "chaos/play.html"
    return render(request, template, context, status=UNPROCESSABLE if problem else 200)
