"""The shape of everything that is stored or exported, as plain JSON, and how today's differs from a release's."""

import msgspec
from django.apps import apps
from msgspec import inspect

from games.archive.format import Entry
from games.models.fields import StructField


def stored_types():
    found = {f"export: {entry.__struct_config__.tag}": entry for entry in Entry.__args__}
    for model in apps.get_models():
        for field in model._meta.fields:
            if isinstance(field, StructField):
                found[f"{model.__name__}.{field.name}"] = field._decoder.type
    return found


def shapes(types):
    """`places` has the type of each column and export entry, and `structs` every struct that they lead to."""
    structs = {}
    places = {place: _describe(inspect.type_info(kind), structs) for place, kind in sorted(types.items())}
    return {"places": places, "structs": dict(sorted(structs.items()))}


def _describe(kind, structs):
    """A type is a list: its sort, and then what it is made of."""
    match kind:
        case inspect.Metadata():
            return _describe(kind.type, structs)
        case inspect.StructType():
            name = kind.cls.__name__
            fields = [_describe_field(field, structs) for field in kind.fields]
            struct = {"by_position": kind.array_like, "omit_defaults": kind.cls.__struct_config__.omit_defaults}
            struct["fields"] = fields
            assert structs.setdefault(name, struct) == struct, f"Two stored structs are called {name}."
            return ["struct", name]
        case inspect.LiteralType():
            return ["one of", *kind.values]
        case inspect.UnionType():
            return ["either", *(_describe(each, structs) for each in kind.types)]
        case inspect.TupleType():
            return ["tuple", *(_describe(each, structs) for each in kind.item_types)]
        case inspect.CollectionType():
            return ["list", _describe(kind.item_type, structs)]
        case inspect.DictType():
            return ["dict", _describe(kind.key_type, structs), _describe(kind.value_type, structs)]
    return [type(kind).__name__.removesuffix("Type").lower()]


def _describe_field(field, structs):
    described = {"name": field.encode_name, "type": _describe(field.type, structs)}
    if field.required:
        return described
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return described | {"default": _plain_default(default)}


def _plain_default(value):
    """A struct is given as the fields that differ from their own defaults, so that appending one changes nothing."""
    if isinstance(value, tuple):
        return [_plain_default(each) for each in value]
    if not isinstance(value, msgspec.Struct):
        return value
    held = {field.name: getattr(value, field.name) for field in msgspec.structs.fields(value)}
    usual = {field.name: field.default for field in msgspec.structs.fields(value)}
    return {name: _plain_default(each) for name, each in held.items() if each != usual[name]}


class Comparison:
    """It follows types side by side, so a struct may be renamed. `faults` says why stored values would be misread.

    `converted` names the places and fields that a migration and the import have rewritten since.
    """

    def __init__(self, pinned, today, converted=(), *, keys_in_order=True):
        self._pinned, self._today = pinned["structs"], today["structs"]
        self._converted, self._keys_in_order = converted, keys_in_order
        self.faults = set()
        for place, was in pinned["places"].items():
            if place not in converted:
                self._compare(place, was, today["places"].get(place, ["nothing"]))

    def _compare(self, place, was, now):
        if now[0] == "either" and was[0] != "either":
            now = now[1]
        if was[0] != now[0]:
            self.faults.add(f"{place} was {was} and is {now}.")
        elif was[0] == "struct":
            self._compare_structs(was[1], self._pinned[was[1]], self._today[now[1]])
        elif was[0] == "one of":
            if lost := set(was) - set(now):
                self.faults.add(f"{place} can no longer be {lost}.")
        elif len(now) < len(was) or (was[0] == "tuple" and len(now) > len(was)):
            self.faults.add(f"{place} was {was} and is {now}.")
        else:
            for part_was, part_now in zip(was[1:], now[1:], strict=False):
                self._compare(place, part_was, part_now)

    def _compare_structs(self, name, was, now):
        if was["by_position"] != now["by_position"]:
            self.faults.add(f"{name} has changed between a list and an object.")
        old = {field["name"]: field for field in was["fields"] if f"{name}.{field['name']}" not in self._converted}
        new = {field["name"]: field for field in now["fields"]}
        in_order = list(new)[: len(old)] == list(old) or not (was["by_position"] or self._keys_in_order)
        if not in_order or not old.keys() <= new.keys():
            self.faults.add(f"{name} must begin with {list(old)}, and has {list(new)}. Only append.")
            return
        for key, field in new.items():
            place = f"{name}.{key}"
            if key not in old:
                if "default" not in field and place not in self._converted:
                    self.faults.add(f"{place} is new, so it needs a default.")
                continue
            self._compare(place, old[key]["type"], field["type"])
            if "default" in old[key] and field.get("default", "none") != old[key]["default"]:
                self.faults.add(f"{place} must keep its default, {old[key]['default']!r}.")
