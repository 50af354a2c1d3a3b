"""Exports as bytes. Each entry is written on a line of its own, so a file of any size is read a line at a time."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import IO, TypeVar

import msgspec

from games.archive.bounds import ENTRY_LIMIT, Bounds, Glance, Glances
from games.archive.faults import DamagedError, NewerError
from games.archive.format import FORMAT, VERSION, Entry
from games.archive.upgrade import JsonObject, upgraded
from games.errors import InputError
from games.sizes import MEGABYTE

UNPACKED_LIMIT = 1000 * MEGABYTE
REFORMATTED_LIMIT = 32 * MEGABYTE  # a file whose lines another program has rearranged must be read in one piece

_CLOSING = b"]}"
_CHUNK = 1 << 16
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_ENTRY = msgspec.json.Decoder(Entry)
_JSON_OBJECT = msgspec.json.Decoder(JsonObject)
_GLANCE = msgspec.json.Decoder(Glance)

Texts = Iterator[tuple[bytes, str]]  # each entry, with its place in the file for a message
T = TypeVar("T")


class _Label(msgspec.Struct):
    """What every version of the format has."""

    format: str
    version: int


class _Outline(_Label, forbid_unknown_fields=True):
    contents: Glances


class _File(msgspec.Struct):
    contents: list[msgspec.Raw]


def _opening(version: int) -> bytes:
    return f'{{"format":"{FORMAT}","version":{version},"contents":['.encode()


def write(entries: Iterable[Entry]) -> Iterator[bytes]:
    chunk, separator = bytearray(_opening(VERSION)), b"\n"
    for entry in entries:
        chunk += separator + msgspec.json.encode(entry)
        separator = b",\n"
        if len(chunk) > _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk) + b"\n" + _CLOSING + b"\n"


def read(file: IO[bytes]) -> Iterator[Entry]:
    """The entries of a file, plain or gzipped, from its start. Only their shapes are checked."""
    source = _Source(file)
    first = source.line().removeprefix(codecs.BOM_UTF8)
    if label := _label(first + _CLOSING):
        _check_version(label.version)
    if label and first.rstrip() == _opening(label.version):
        version, texts = label.version, _by_line(source)
    else:
        version, texts = _in_one_piece(first + source.rest(REFORMATTED_LIMIT + 1))
    if version == VERSION:
        yield from _decoded(texts, _ENTRY)
    else:
        yield from _as_entries(_decoded(texts, _JSON_OBJECT), version=version)


def is_export(file: IO[bytes]) -> bool:
    with suppress(InputError):
        return FORMAT.encode() in _Source(file).rest(200)
    return False


class _Source:
    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        self._packed = file.read(2) == b"\x1f\x8b"
        file.seek(0)
        self._file = gzip.GzipFile(fileobj=file, mode="rb") if self._packed else file

    def line(self) -> bytes:
        return self._take(ENTRY_LIMIT + 1, line=True)

    def rest(self, most: int) -> bytes:
        return self._take(most, line=False)

    def _take(self, most: int, *, line: bool) -> bytes:
        try:
            data = self._file.readline(most) if line else self._file.read(most)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise DamagedError("It cannot be unpacked to its end.") from error
        if self._packed and self._file.tell() > UNPACKED_LIMIT:
            raise InputError(
                f"The file unpacks to more than the limit of {UNPACKED_LIMIT // MEGABYTE:,} MB. "
                "Export its leagues one at a time, or unpack it and use `hmf import`."
            )
        return data


def _by_line(source: _Source) -> Texts:
    for number in count(2):
        line = source.line()
        if len(line) > ENTRY_LIMIT:
            raise DamagedError(f"Line {number} is longer than the limit of {ENTRY_LIMIT // MEGABYTE} MB.")
        if line.strip() == _CLOSING:
            break
        if not line.endswith(b"\n"):
            raise DamagedError(f"It breaks off at line {number}, as an unfinished download does.")
        yield line.rstrip().removesuffix(b","), f"Line {number}: "
    if len(rest := source.rest(_CHUNK)) == _CHUNK or rest.strip():
        raise DamagedError(f"There is more after its end, at line {number + 1}.")


def _in_one_piece(data: bytes) -> tuple[int, Texts]:
    """With the file's version."""
    if FORMAT.encode() not in data:
        raise InputError("This is not an export from Highlight Maker Football.")
    if len(data) > REFORMATTED_LIMIT:
        raise InputError(
            f"Another program has rearranged this export, and the limit for such a file is "
            f"{REFORMATTED_LIMIT // MEGABYTE} MB. Use the file as it was exported."
        )
    if label := _label(data):
        _check_version(label.version)
    version = _check_outline(data)
    return version, _without_spaces(msgspec.json.decode(data, type=_File).contents)


def _check_outline(data: bytes) -> int:
    """Gives the version. It comes first, since it is safe whatever the contents are."""
    outline = _decode(msgspec.json.Decoder(_Outline), data, "")
    if outline.format != FORMAT:
        raise DamagedError("It does not name its format.")
    return outline.version


def _without_spaces(entries: list[msgspec.Raw]) -> Texts:
    for number, entry in enumerate(entries, 1):
        yield msgspec.json.format(entry, indent=-1), f"Entry {number}: "


def _decoded(texts: Texts, decoder: msgspec.json.Decoder[T]) -> Iterator[T]:
    bounds = Bounds()
    for text, place in texts:
        bounds.admit(text, _decode(_GLANCE, text, place).type, place)
        yield _decode(decoder, text, place)


def _as_entries(contents: Iterable[JsonObject], *, version: int) -> Iterator[Entry]:
    for number, entry in enumerate(upgraded(contents, version), 1):
        try:
            yield msgspec.convert(entry, Entry, str_keys=True)
        except msgspec.ValidationError as error:
            raise DamagedError(f"Entry {number}: {str(error)[:200]}.") from error


def _label(data: bytes) -> _Label | None:
    with suppress(*_UNREADABLE):
        label = msgspec.json.decode(data, type=_Label)
        return label if label.format == FORMAT else None
    return None


def _check_version(version: int) -> None:
    if version > VERSION:
        raise NewerError("format", version, VERSION)
    if version < 1:
        raise DamagedError(f"There is no version {version} of the format.")


def _decode(decoder: msgspec.json.Decoder[T], data: bytes, place: str) -> T:
    if b"\\u0000" in data and _NUL.search(data):
        raise DamagedError(f"{place}Its text holds a NUL character.")
    try:
        return decoder.decode(data)
    except _UNREADABLE as error:
        raise DamagedError(f"{place}{str(error)[:200]}.") from error
