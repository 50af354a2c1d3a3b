"""Turning a file's bytes into text, and guessing how where the file does not say."""

import codecs
import re
from contextlib import suppress
from itertools import pairwise

from games.errors import InputError

ENCODINGS = {  # those that can be chosen, by Python's names for them
    "cp1252": "Windows-1252 (Western European)",
    "mac_roman": "Mac Roman",
    "cp1250": "Windows-1250 (Central European)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp850": "DOS (Western European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1258": "Windows-1258 (Vietnamese)",
    "cp932": "Shift JIS (Japanese)",
    "cp949": "Windows-949 (Korean)",
    "cp950": "Big5 (Traditional Chinese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "utf-8": "UTF-8",
}
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp1254", "cp1257", "cp850")  # the commonest first, since it wins a tie
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "cp950", "gb18030"]
_MARKS = {  # UTF-32's little-endian mark starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ALPHABETS = {
    "French": "àâçèéêëîïôùûüœ",
    "German": "äöüß",
    "Spanish and Catalan": "áéíñóúüàç",
    "Portuguese": "áàâãçéêíóôõú",
    "Italian": "àèéìòù",
    "Swedish and Finnish": "åäöé",
    "Danish and Norwegian": "åæøé",
    "Icelandic": "áæðéíóöúýþ",
    "Czech": "áčďéěíňóřšťúůýž",
    "Slovak": "áäčďéíľňóôšťúýž",
    "Polish": "ąćęłńóśźż",
    "Hungarian": "áéíóöőúüű",
    "Croatian and Slovene": "čćđšž",
    "Romanian": "ăâîşţ",
    "Turkish": "çğıİöşü",
    "Latvian and Lithuanian": "āąčēėęģīįķļņšūųž",
}
_PUNCTUATION = re.compile("[\xa0\u2013\u2014\u2018\u2019\u201c\u201d\u2020\u2021\u2022\u2026\xae\xb0\xbd\u2122]")
_MISPLACED = re.compile(  # letters and marks where no language puts them
    "[ìòù][a-z]|õ(?!e)|[a-z][\u2013\u2014\u2018\u201c\u201d\u2020\u2021\u2022\u2026\xae\xb0\xbd\u2122][a-z]"
    r"|\d[^\W\d_a-zA-Z]\d"
)
_SAMPLE = 200_000


def guess_encoding(data: bytes) -> str:
    """One of `ENCODINGS`, or nothing for a Unicode file, which leaves no doubt."""
    if _wide_encoding(data):
        return ""
    with suppress(UnicodeDecodeError):
        data.decode()
        return ""
    start = data.removeprefix(codecs.BOM_UTF8)
    first = re.search(rb"[\x80-\xff]", start)
    start = start[max(first.start() - 40, 0) if first else 0 :][:_SAMPLE]
    sample = b"\n".join(re.findall(rb"[^\r\n\x80-\xff]{0,40}[\x80-\xff][^\r\n]{0,200}", start)[:100])
    oddities = {encoding: _oddities(sample.decode(encoding, "replace")) for encoding in _LATIN}
    latin = min(oddities, key=oddities.__getitem__)
    if re.search(rb"[\x80-\xff]{4}", sample) or oddities[latin] > len(sample.splitlines()):
        from charset_normalizer import from_bytes  # slow to import

        if guess := from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best():
            return guess.encoding
    return latin


def decode(data: bytes, encoding: str = "") -> str:
    """`encoding` takes the place of a guess. Bytes that it lacks become the replacement character."""
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise InputError("The file is damaged, or is not text. Save it again as CSV UTF-8.") from None
    return data.removeprefix(codecs.BOM_UTF8).decode(encoding or guess_encoding(data) or "utf-8", "replace")


def _wide_encoding(data: bytes) -> str | None:
    """Without a byte-order mark, UTF-16 shows in every other byte being zero."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if data[offset:400:2].count(0) > len(data[:400]) // 4:
            return encoding
    return None


def _oddities(text: str) -> int:
    """How unlike real names this reads. General detectors need far more text than a few accented names."""
    count = len(_MISPLACED.findall(text))
    for name in set(re.split(r"[,;\t|\n]", _PUNCTUATION.sub(" ", text))):
        accented = {letter for letter in name if not letter.isascii()}
        count += min(len(accented - set(letters + letters.upper())) for letters in _ALPHABETS.values())
        for before, letter in pairwise(name):
            if before.islower() and letter.isupper() and not (before + letter).isascii():
                count += 1
        count += sum(word[0].islower() and not word[0].isascii() for word in name.split())
    return count
