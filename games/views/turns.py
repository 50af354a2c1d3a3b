"""What the pages that are played roll by roll have in common."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.errors import InputError, StaleVersionError
from games.views.shortcuts import UNPROCESSABLE, M, is_htmx, owned, player_or_404, whole_number
from hmf.accounts.models import User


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
            action=request.POST.get("action", "roll"),
            dice=request.POST.get("dice", ""),
        )
    except ObjectDoesNotExist:
        raise Http404 from None
    except InputError as error:
        response = show(request, owned(request, things_of, pk)[1], str(error))
        response.status_code = 200 if isinstance(error, StaleVersionError) else UNPROCESSABLE
        return response
    if is_htmx(request):
        return show(request, played, "")
    return redirect(request.path + "?own_dice" * uses_own_dice(request))


def uses_own_dice(request: HttpRequest) -> bool:
    """Someone who types dice keeps the entry box through their calls and undos."""
    return "own_dice" in request.GET or "own_dice" in request.POST or request.POST.get("action") == "dice"


def turn_context(request: HttpRequest, problem: str) -> dict[str, Any]:
    """Dice that were refused stay in their box."""
    typed = request.POST.get("dice", "")[:20] if problem else ""
    return {"problem": problem, "own_dice": uses_own_dice(request), "typed": typed}


def wants_partial(request: HttpRequest) -> bool:
    return is_htmx(request) and request.method == "POST"
