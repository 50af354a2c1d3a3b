"""The two Publish buttons."""

from collections.abc import Iterable

from django.http import HttpRequest, StreamingHttpResponse
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import access
from games.views.publishing.folder import File
from games.views.publishing.league import PublishedLeague
from games.views.publishing.reel import lone_reel_files
from games.views.publishing.zipping import zipped
from games.views.reel.reel_lookup import shared_reel
from games.views.reel.reels import plot_context
from games.views.shortcuts import attachment, owned


@never_cache
@require_safe
def publish_league(request: HttpRequest, pk: str) -> StreamingHttpResponse:
    league = owned(request, access.leagues_run_by, pk)[1]
    return _download(PublishedLeague(league).files(), league.name)


@never_cache
@require_safe
def publish_reel(request: HttpRequest, link: str) -> StreamingHttpResponse:
    live = shared_reel(request, link)
    return _download(lone_reel_files(live, plot_context(request, live, wait=True)), str(live.game))


def _download(files: Iterable[File], name: str) -> StreamingHttpResponse:
    response = StreamingHttpResponse(zipped(files), content_type="application/zip")
    return attachment(response, f"{slugify(f'{name} pages')}.zip")
