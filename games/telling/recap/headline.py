"""A finished game's headline: what it settled if that is news, or else how it was won."""

from games.telling.calls.voice import Voice
from games.telling.recap.outcome import Outcome
from games.telling.script.wording import Name

_ORDINARY = ("close", "comfortable", "win")
_HIGH_SCORING = ("rout", "shootout")
_STAR_TURN = 3  # touchdowns, field goals, sacks or interceptions


def headline(outcome: Outcome, voice: Voice) -> str:
    kind, facts, winner = outcome.kind, outcome.facts, outcome.winner
    news = next((news for news in outcome.news if news.side == winner and (news.is_major or kind in _ORDINARY)), None)
    if news and outcome.margin:
        # The verb keeps the game's own story: "rally from 14 down to beat".
        wording = voice.phrase(f"stakes_headline.{news.key}").replace("{beat}", voice.phrase(f"verb.{kind}"))
        return voice.write(wording, winner, **(facts | news.facts))
    star = outcome.star
    if star and star.man.side == winner and kind in _ORDINARY + _HIGH_SCORING:
        (feat, count), ground = star.best, star.ground
        is_star_turn = count >= _STAR_TURN and (kind in _ORDINARY or feat != "kicked")
        if not is_star_turn and ground and ground.yards >= ground.big_day:
            feat, count, is_star_turn = ground.way, ground.yards, True
        if is_star_turn:
            name = voice.mentions.short_name(star.man)
            player = Name(star.man.player.name) if name.startswith("the ") else name
            return voice.write(voice.phrase(f"headline.{feat}"), winner, player=player, count=count, **facts)
    return voice.write(voice.phrase(f"headline.{kind}"), winner, **facts)
