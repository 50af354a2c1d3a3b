"""Exports: out as a stream, and in again."""

from collections.abc import Iterable
from threading import Lock

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.text import compress_sequence, slugify

from games import access
from games.archive import stream
from games.archive.format import Entry
from games.errors import InputError
from games.selectors.archive import everything, league_entries
from games.services.transfer.archive import check_export, import_export
from games.sizes import MEGABYTE
from games.views.caching import private_page
from games.views.files.page import show
from games.views.files.uploads import upload
from games.views.shortcuts import attachment, owned, player_or_404
from hmf import work
from hmf.accounts.identity import player_or_new_guest
from hmf.limits import Limit
from hmf.shortcuts import UNPROCESSABLE

UPLOAD_LIMIT = 500 * MEGABYTE
_importing = Lock()  # so that imports take one of a worker's turns, and the memory of one file
_EXPORTS = Limit("exports", 60, 600, method="GET")


@_EXPORTS
@private_page
def export_all(request: HttpRequest) -> StreamingHttpResponse:
    return _download(request, everything(player_or_404(request)), "hmf-everything")


@_EXPORTS
@private_page
def export_league(request: HttpRequest, pk: str) -> StreamingHttpResponse:
    league = owned(request, access.leagues_run_by, pk)[1]
    return _download(request, league_entries(league), slugify(f"hmf {league.name}"))


@Limit("imports of an export", 30, 150, megabytes=None)
@upload(UPLOAD_LIMIT)
def import_file(request: HttpRequest) -> HttpResponse:
    try:
        if not (sent := request.FILES.get("export")) or not sent.file:
            raise InputError("Choose an export to import.")
        with work.one_at_a_time(_importing):
            export = check_export(sent.file)
            done = import_export(owner=player_or_new_guest(request), export=export)
    except InputError as error:
        return show(request, UNPROCESSABLE, export_problem=str(error))
    messages.success(request, done.summary)
    return redirect("files")


def _download(request: HttpRequest, entries: Iterable[Entry], name: str) -> StreamingHttpResponse:
    chunks = stream.write(entries)
    if "gzip" in request.GET:
        packed = StreamingHttpResponse(compress_sequence(chunks), content_type="application/gzip")
        return attachment(packed, f"{name}.json.gz")
    return attachment(StreamingHttpResponse(chunks, content_type="application/json"), f"{name}.json")
