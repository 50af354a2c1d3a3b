from django.urls import path

from games.views.files import exports, page, sheets
from games.views.publishing import downloads

urlpatterns = [
    path("files/", page.files, name="files"),
    path("files/preview/", sheets.preview, name="import-preview"),
    path("files/import/", exports.import_file, name="import-export"),
    path("files/export/", exports.export_all, name="export-all"),
    path("leagues/<slug:pk>/export/", exports.export_league, name="export-league"),
    path("leagues/<slug:pk>/publish/", downloads.publish_league, name="publish-league"),
    path("reels/<slug:link>/publish/", downloads.publish_reel, name="publish-reel"),
]
