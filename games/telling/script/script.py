"""The announcer's script: everything that is said and is not a chart row, from tables/announcer."""

from functools import cache

import msgspec

from games.engine.charts import Row
from games.engine.tables import read_table

_PHRASE_FILES = ("context", "chaos", "notes", "summary", "headlines", "recap", "stakes")


@cache
def phrases() -> dict[str, tuple[str, ...]]:
    """The wordings of every phrase, by "section.key"."""
    return {
        f"{section}.{key}": (wordings,) if isinstance(wordings, str) else tuple(wordings)
        for name in _PHRASE_FILES
        for section, entries in read_table(f"announcer/{name}.toml").items()
        for key, wordings in entries.items()
    }


def fixed(key: str) -> str:
    """A phrase that has only one wording."""
    return phrases()[key][0]


def in_words(count: int) -> str:
    words = phrases()["figure.numbers"]
    return words[count] if count < len(words) else str(count)


def word_list(kind: str) -> list[str]:
    return str(read_table("announcer/grammar.toml")[kind]).split()


@cache
def unrolled_rows() -> dict[str, dict[str, Row]]:
    """Rows for what no chart tells: coaching choices, touchdowns that an injury stops, and plays told another way."""
    rows = read_table("announcer/rows.toml") | read_table("announcer/restyled.toml")
    return msgspec.convert(rows, dict[str, dict[str, Row]])
