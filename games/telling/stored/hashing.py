"""The bytes to hash for a value whose hash is kept. They stay the same when a struct gains a field with a default."""

from typing import Any

import msgspec
from msgspec import Struct

# Release 2.0 hashed these fields by position, and its hashes are in databases and exports. Never change this table.
_BY_POSITION = {
    "Player": ("id", "name", "position", "shares"),
    "Share": ("role", "plays", "scores"),
    "Strength": ("offense", "defense"),
    "TeamMove": ("cause", "change", "dice", "name"),
    "Departure": ("player", "job", "retires", "dice"),
    "Arrival": ("player", "replaces", "came_from"),
}


def stable_bytes(value: object) -> bytes:
    return msgspec.json.encode(_stable(value))


def _stable(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_stable(each) for each in value]
    if isinstance(value, dict):
        return {key: _stable(value[key]) for key in sorted(value)}
    if not isinstance(value, Struct):
        return value
    if value.__struct_config__.array_like:
        return _stable_list(value)
    written = msgspec.to_builtins(value)  # with its tag, and without its defaults
    return {name: _stable(getattr(value, name, plain)) for name, plain in written.items()}


def _stable_list(value: Struct) -> list[Any]:
    """Any other field follows by name, unless it holds its default."""
    first = _BY_POSITION.get(type(value).__name__, ())
    items = [_stable(getattr(value, name)) for name in first]
    defaults = dict(zip(reversed(value.__struct_fields__), reversed(value.__struct_defaults__), strict=False))
    for name in value.__struct_fields__[len(first) :]:
        held = getattr(value, name)
        if name not in defaults or held != defaults[name]:
            items.append({name: _stable(held)})
    return items
