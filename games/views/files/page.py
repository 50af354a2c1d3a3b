"""The page for all imports and exports."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import access
from games.selectors.belongings import has_things
from games.selectors.leagues.lookup import number_namesakes
from games.views.files.forms import UploadForm
from hmf.accounts.identity import current_player

CSV = "text/csv; charset=utf-8"


@never_cache
@require_safe
def files(request: HttpRequest) -> HttpResponse:
    return show(request)


def show(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    player = current_player(request)
    leagues = list(access.leagues_run_by(player).order_by("-updated_at", "pk")) if player else []
    number_namesakes(player, leagues)
    usual = {"form": UploadForm(), "has_things": player and has_things(player), "leagues": leagues}
    return render(request, "files/files.html", usual | context, status=status)
