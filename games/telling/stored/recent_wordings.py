"""Which wordings a followed team has had lately. Each is kept as a short fingerprint, the oldest first."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

_WIDTH = 3
_REMEMBERED = 600  # about a season's worth
HEARD_LIMIT = _WIDTH * _REMEMBERED


@lru_cache(maxsize=8192)
def fingerprint(wording: str) -> str:
    return urlsafe_b64encode(crc32(wording.encode()).to_bytes(4)).decode()[:_WIDTH]


@lru_cache(maxsize=64)
def freshness(heard: str) -> dict[str, int]:
    """Each fingerprint's place, from 1 for the one heard longest ago."""
    return {heard[at : at + _WIDTH]: place for place, at in enumerate(range(0, len(heard), _WIDTH), 1)}


def after_hearing(heard: str, wordings: Iterable[str]) -> str:
    today = dict.fromkeys(map(fingerprint, wordings))
    earlier = [each for each in freshness(heard) if each not in today]
    return "".join([*earlier, *today])[-HEARD_LIMIT:]
