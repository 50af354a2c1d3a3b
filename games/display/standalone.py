"""The styles and scripts that go inside a downloaded reel, so that it needs no other file."""

from base64 import b64encode
from functools import cache

from django.conf import settings

_FONT = "fonts/BarlowCondensed-Bold.woff2"
_STYLES = ("css/site.css", "css/field.css", "css/show.css")
_SCRIPTS = ("js/art.js", "js/figures.js", "js/field.js", "js/fit.js", "js/sound.js", "js/speech.js", "js/show.js")


@cache
def inlined() -> dict[str, str]:
    font = b64encode((settings.HMF_STATIC_DIR / _FONT).read_bytes()).decode()
    return {
        "styles": _joined(_STYLES).replace(f"../{_FONT}", f"data:font/woff2;base64,{font}"),
        "scripts": _joined(_SCRIPTS),
    }


def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((settings.HMF_STATIC_DIR / name).read_text(encoding="utf-8") for name in names)
