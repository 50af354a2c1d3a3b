"""What the pages that are played roll by roll have in common."""

import re
from collections.abc import Callable
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.errors import InputError, StaleVersionError
from games.views.shortcuts import M, is_htmx, owned, player_or_404, whole_number
from hmf.accounts.models import User
from hmf.shortcuts import UNPROCESSABLE

_ROLLING = ("roll", "highlight", "score", "end", "run")
_INDENTATION = re.compile(rb"\n\s+")


def take_turn(
    request: HttpRequest,
    pk: str,
    things_of: Callable[[User], QuerySet[M]],
    act: Callable[..., M],
    show: Callable[[HttpRequest, M, str], HttpResponse],
) -> HttpResponse:
    """Show a game or a slate, after taking the action that was posted. `show` is told of any problem with it."""
    if request.method != "POST":
        return show(request, owned(request, things_of, pk)[1], "")
    try:
        played = act(
            owner=player_or_404(request),
            pk=pk,
            version=whole_number(request.POST.get("version")),
            action=action_sent(request),
            dice=request.POST.get("dice", ""),
        )
    except ObjectDoesNotExist:
        raise Http404 from None
    except InputError as error:
        response = show(request, owned(request, things_of, pk)[1], str(error))
        response.status_code = 200 if isinstance(error, StaleVersionError) else UNPROCESSABLE
        return response
    if is_htmx(request):
        return _without_indentation(show(request, played, ""))
    return redirect(request.path)


def action_sent(request: HttpRequest) -> str:
    """While dice are typed, any button that would play on uses them. The computer's dice could not be undone."""
    action = request.POST.get("action", "roll")
    if request.POST.get("dice", "").strip() and action in _ROLLING:
        return "dice"
    return action


def _without_indentation(response: HttpResponse) -> HttpResponse:
    """It is a tenth of a roll's answer, which has no preformatted text."""
    response.content = _INDENTATION.sub(b"\n", response.content)
    return response


def turn_context(request: HttpRequest, problem: str, *, own_dice: bool) -> dict[str, Any]:
    """`own_dice` is whether the last roll was typed. Dice that were refused stay in their box."""
    typed = request.POST.get("dice", "")[:20] if problem else ""
    asked = action_sent(request) == "dice" if request.method == "POST" else "own_dice" in request.GET
    return {"problem": problem, "own_dice": own_dice or asked, "typed": typed}


def wants_partial(request: HttpRequest) -> bool:
    return is_htmx(request) and request.method == "POST"
