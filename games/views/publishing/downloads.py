"""The two Publish buttons."""

import stat
from collections.abc import Iterable
from datetime import datetime

from django.http import HttpRequest, StreamingHttpResponse
from django.utils.text import slugify
from stream_zip import ZIP_AUTO, stream_zip

from games import access
from games.views.caching import private_page
from games.views.publishing.folder import File
from games.views.publishing.league import PublishedLeague
from games.views.publishing.reel import lone_reel_files
from games.views.reel.reel_lookup import shared_reel
from games.views.reel.reels import plot_context
from games.views.shortcuts import attachment, owned
from hmf.limits import Limit

_READABLE_BY_ALL = stat.S_IFREG | 0o644  # a web server seldom runs as the user who unpacked the files


@Limit("downloads of a published league", 20, 200, method="GET")
@private_page
def publish_league(request: HttpRequest, pk: str) -> StreamingHttpResponse:
    league = owned(request, access.leagues_run_by, pk)[1]
    return _download(PublishedLeague(league, all_acted="all" in request.GET).files(), league.name)


@private_page
def publish_reel(request: HttpRequest, link: str) -> StreamingHttpResponse:
    live = shared_reel(request, link)
    return _download(lone_reel_files(live, plot_context(request, live, wait=True)), str(live.game))


def _download(files: Iterable[File], name: str) -> StreamingHttpResponse:
    """Each file is sent as it is made, so memory does not grow with the zip."""
    now = datetime.now()
    members = ((path, now, _READABLE_BY_ALL, ZIP_AUTO(len(content), level=6), [content]) for path, content in files)
    response = StreamingHttpResponse(stream_zip(members), content_type="application/zip")
    return attachment(response, f"{slugify(f'{name} pages')}.zip")
