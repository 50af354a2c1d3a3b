"""Positions and roles, however they are spelt."""

from games.readers.cells.fields import heading_key
from games.season.players.roster_lines import ROLES
from games.telling.stored.roster import Role

# Each position as we write it: its other spellings, and its roles with the main one first.
POSITIONS: dict[str, tuple[str, tuple[Role, ...]]] = {
    "HC": ("coach headcoach", ("coach",)),
    "QB": ("quarterback", ("passer", "rusher")),
    "RB": ("hb tb lh rh lhb rhb runningback halfback tailback", ("rusher", "receiver")),
    "FB": ("fullback", ("rusher", "receiver")),
    "WR": ("se fl lwr rwr swr widereceiver wideout flanker splitend", ("receiver",)),
    "TE": ("tightend", ("receiver",)),
    "K": ("pk placekicker", ("kicker",)),
    "P": ("", ("punter",)),
    "KR": ("pr kor rs kickreturner puntreturner", ("returner",)),
    "DL": (
        "de dt nt le re ng di idl edge lde rde ldt rdt defensiveend defensivetackle defensiveline nosetackle",
        ("sacker",),
    ),
    "LB": ("olb ilb mlb slb wlb llb rlb lolb rolb lilb rilb linebacker", ("sacker", "interceptor")),
    "DB": ("cb nb s ss fs saf lcb rcb cornerback safety defensiveback", ("interceptor",)),
    "OL": ("c g t og ot lg rg lt rt ls center guard tackle offensiveline longsnapper", ()),
}
_POSITION_OF = {word: code for code, (words, _) in POSITIONS.items() for word in (code.lower(), *words.split())}
_ROLE_OF: dict[str, Role] = {role + ending: role for role in ROLES for ending in ("", "s")}


def position_of(text: str) -> str:
    """Of "WR/KR", the first. A depth chart's "WR2" is a WR."""
    return _POSITION_OF.get(heading_key(text.partition("/")[0]).rstrip("123456789"), "")


def is_known(text: str) -> bool:
    return bool(position_of(text)) or is_role(text)


def is_role(text: str) -> bool:
    return heading_key(text) in _ROLE_OF


def roles_of(fields: dict[str, str]) -> tuple[Role, ...]:
    """A role that is named stands alone. Otherwise they follow from the position, or from each of "WR/KR"."""
    for field in ("role", "position"):
        if role := _ROLE_OF.get(heading_key(fields.get(field, ""))):
            return (role,)
    slot = fields.get("role", "")
    codes = map(position_of, (slot if is_known(slot) else fields.get("position", "")).split("/"))
    return tuple(dict.fromkeys(role for code in codes if code for role in POSITIONS[code][1]))
