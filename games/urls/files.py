from django.urls import path

from games.display.spreadsheets import SHEETS
from games.views.files import exports, page, seasons, sheets

# Each is served to the owner under its name, and at the public address as "public-NAME".
_OF_A_SEASON = (
    *((f"{sheet}.csv", seasons.spreadsheet(sheet), f"league-{sheet}-csv") for sheet in SHEETS),
    ("yearbook/", seasons.yearbook, "league-yearbook"),
)

urlpatterns = [
    path("files/", page.files, name="files"),
    path("files/preview/", sheets.preview, name="import-preview"),
    path("files/league/", sheets.make_league, name="import-league"),
    path("files/teams/", sheets.keep_teams, name="import-teams"),
    path("files/ratings/", sheets.rate_league, name="import-ratings"),
    path("files/import/", exports.import_file, name="import-export"),
    path("files/export/", exports.export_all, name="export-all"),
    path("leagues/<slug:pk>/export/", exports.export_league, name="export-league"),
    *(path(f"leagues/<slug:pk>/{tail}", view, name=name) for tail, view, name in _OF_A_SEASON),
    *(path(f"shared/<slug:link>/{tail}", view, name=f"public-{name}") for tail, view, name in _OF_A_SEASON),
]
