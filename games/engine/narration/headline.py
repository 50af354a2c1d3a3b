"""A finished game's headline."""

from games.engine.narration.outcome import Outcome
from games.engine.narration.voice import Voice
from games.engine.narration.wording import Name

_ORDINARY = ("close", "comfortable", "win")
_HIGH_SCORING = ("rout", "shootout")


def headline(outcome: Outcome, voice: Voice) -> str:
    kind, facts, star = outcome.kind, outcome.facts, outcome.star
    if star and (kind in _ORDINARY or (kind in _HIGH_SCORING and star[0] != "k")):
        role, player, count = star
        kind, facts = f"star_{role}", facts | {"player": Name(player), "count": count}
    elif kind == "walk_off" and outcome.decider and outcome.decider.kind == "field_goal":
        kind = "walk_off_kick"
    return voice.say(f"headline.{kind}", outcome.winner, **facts)
