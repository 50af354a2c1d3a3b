"""A folder of pages that link to each other and to their own copies of our styles, scripts and font."""

import html
import posixpath
import re
from collections.abc import Callable, Iterator
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.http import HttpRequest, QueryDict

File = tuple[str, bytes]  # its path in the folder, and its content

# A player's text cannot match these, since a page has its < > and " escaped.
_LINK = re.compile(r'<a([^>]*?) href="([/?][^"]*)"([^>]*)>(.*?)</a>', re.DOTALL)
_ASSET = re.compile(rf'(<(?:link|script|img|meta) [^>]*?(?:href|src|content)="){settings.STATIC_URL}([^"?]+)[^"]*')
_STYLE_ASSET = re.compile(r'url\("\.\./([^"]+)"\)')
_INDENT = re.compile(r"\n\s+")
_FONT_LICENCE = "fonts/OFL.txt"


class PublishingRequest(HttpRequest):
    """It comes from nobody, and has no host, cookie or session, so a page has nothing private to show."""

    published = True  # templates have this as `published`

    def __init__(self, query: dict[str, str] | None = None) -> None:
        super().__init__()
        self.method = "GET"
        self.GET = QueryDict(urlencode(query or {}))


class Folder:
    def __init__(self) -> None:
        self._assets = {_FONT_LICENCE}

    def page(self, file: str, text: str, file_for: Callable[[str], str | None]) -> File:
        """`file_for` gives the file that stands for an address of the site, if one does."""
        to_the_top = "../" * file.count("/")
        own_folder = f"{posixpath.dirname(file)}/"

        def link(found: re.Match[str]) -> str:
            before, address, after, words = found.groups()
            address = html.unescape(address)
            target = file_for(address)
            if target is None:
                return f"<span{before}{after}>{words}</span>"
            relative = target.removeprefix(own_folder) if target.startswith(own_folder) else to_the_top + target
            if fragment := urlsplit(address).fragment:
                relative += f"#{fragment}"
            return f'<a{before} href="{html.escape(relative)}"{after}>{words}</a>'

        def asset(found: re.Match[str]) -> str:
            self._assets.add(found[2])
            return f"{found[1]}{to_the_top}static/{found[2]}"

        return file, _INDENT.sub("\n", _ASSET.sub(asset, _LINK.sub(link, text))).encode()

    def assets(self) -> Iterator[File]:
        """Those that the pages so far have asked for, and what their stylesheets ask for."""
        names = set(self._assets)
        for name in self._assets:
            if name.endswith(".css"):
                names.update(_STYLE_ASSET.findall((settings.HMF_STATIC_DIR / name).read_text(encoding="utf-8")))
        for name in sorted(names):
            yield f"static/{name}", (settings.HMF_STATIC_DIR / name).read_bytes()
