"""A season as spreadsheets and as a yearbook, for its owner and at its league's public address."""

from collections.abc import Callable

from django.http import HttpResponse
from django.utils.text import slugify

from games.display.spreadsheets import SHEETS, as_csv
from games.views.files.page import CSV, attachment
from games.views.leagues.visit import Visit, league_page


def spreadsheet(sheet: str) -> Callable[..., HttpResponse]:
    @league_page
    def download(visit: Visit) -> HttpResponse:
        name = slugify(f"{visit.league.name} {visit.season.label} {sheet}")
        return attachment(HttpResponse(as_csv(SHEETS[sheet](visit.state)), CSV), f"{name}.csv")

    return download
