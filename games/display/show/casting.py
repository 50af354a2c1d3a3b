"""Who is who in a play, by its credits."""

from collections.abc import Sequence

from games.display.show.stage import Part
from games.telling.stored.names import surname
from games.telling.stored.story import Action, Beat, Feat, Person

_OF_THE_ATTACK: dict[Part, tuple[Feat, ...]] = {
    "passer": ("pass", "pass_td", "picked"),
    "carrier": ("catch", "catch_td", "run", "run_td", "two"),
    "kicker": ("fg", "fg_miss", "punt"),
}
_OF_THE_DEFENSE: dict[Part, tuple[Feat, ...]] = {
    "taker": ("pick", "defense_td", "return", "return_td"),
    "sacker": ("sack",),
}
_SCORES: tuple[Feat, ...] = ("catch_td", "run_td", "return_td", "defense_td", "fg", "safety")


def cast_of(beat: Beat, action: Action, people: Sequence[Person]) -> dict[Part, Person]:
    """A part that has no credit, or an unnamed player's, is left out."""
    cast: dict[Part, Person] = {}
    for side, parts in ((action.side, _OF_THE_ATTACK), (1 - action.side, _OF_THE_DEFENSE)):
        for part, feats in parts.items():
            if person := _credited(beat, side, feats, people):
                cast[part] = person
    if "passer" in cast and cast["passer"].position not in ("QB", ""):
        cast["thrower"] = cast.pop("passer")
    if "passer" not in cast:  # a sack or an incomplete pass earns him no credit, but the call may say who he is
        for person in people:
            if person.side == action.side and person.position == "QB" and surname(person.name) in beat.call:
                cast["passer"] = person
    return cast


def scorer_of(beat: Beat, people: Sequence[Person]) -> Person | None:
    """Of the points that are acted: where two touchdowns are traded, that is the second."""
    return _credited(beat, beat.side, _SCORES, people)


def _credited(beat: Beat, side: int, feats: tuple[Feat, ...], people: Sequence[Person]) -> Person | None:
    player = next((credit.player for credit in beat.credits if credit.side == side and credit.feat in feats), None)
    return next((person for person in people if (person.side, person.id) == (side, player)), None)
