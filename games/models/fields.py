"""Random ids, and a field that keeps one of the engine's immutable values as JSON."""

import secrets
import zlib
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec
from django.db import models

_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
ID_LENGTH = 14
LINK_LENGTH = 26  # 130 bits

_PACKING = 3  # zlib's level: a higher one saves a twentieth, and takes half as long again

T = TypeVar("T")


def _random_text(length: int) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secrets.token_bytes(length))


def new_id() -> str:
    return _random_text(ID_LENGTH)


def new_link() -> str:
    """The unguessable part of a public address."""
    return _random_text(LINK_LENGTH)


def new_seed() -> int:
    return secrets.randbits(31)


class RandomIdModel(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True


if TYPE_CHECKING:
    _Field = models.Field[T, T]
else:

    class _Field(models.Field, Generic[T]):
        pass


class StructField(_Field[T]):
    """Annotate it with the value's type: `club: StructField[Club] = StructField(Club)`.

    Migrations leave the shape out and see plain JSON values, so they never depend on today's classes.
    """

    empty_strings_allowed = False
    holds_json = True  # a backup checks every value of such a field

    def __init__(self, shape: Any = Any, **options: Any) -> None:
        self._decoder = msgspec.json.Decoder(shape)
        super().__init__(**options)

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return None if value is None else self._decoder.decode(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()


class PackedField(StructField[T]):
    """Compressed, for what every game stores."""

    def get_internal_type(self) -> str:
        return "BinaryField"

    def from_db_value(self, value: Any, *_: object) -> Any:
        return None if value is None else self._decoder.decode(zlib.decompress(value))

    def get_prep_value(self, value: Any) -> Any:
        return None if value is None else zlib.compress(msgspec.json.encode(value), _PACKING)
