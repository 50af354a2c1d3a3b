"""The page for all imports and exports."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.selectors.belongings import has_things
from games.selectors.leagues.lookup import leagues_to_export
from games.views.caching import private_page
from games.views.files.forms import UploadForm
from hmf.accounts.identity import current_player

CSV = "text/csv; charset=utf-8"


@private_page
def files(request: HttpRequest) -> HttpResponse:
    return show(request)


def show(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    player = current_player(request)
    leagues = leagues_to_export(player) if player else []
    usual = {"form": UploadForm(), "has_things": player and has_things(player), "leagues": leagues}
    return render(request, "files/files.html", usual | context, status=status)
