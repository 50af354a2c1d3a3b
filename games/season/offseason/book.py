"""How a computer's team chooses. It goes only by what a player could see, and now and then it misjudges."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from msgspec.structs import replace

from games.season.offseason.facts import KEPT, Offer, Offseason, Prospect, Step, TeamOffseason
from games.season.offseason.moves import could_join
from games.season.players.ageing import gain_in_outlook, prime
from games.season.players.worth import age_of, job_of, worth_of
from games.telling.stored.roster import Player

MISJUDGING = 0.25  # points a game
_CONSIDERED = 14  # of the prospects or of those let go, from the top
_TRIES = 40  # at finding a trade
_WORTH_TRADING = 0.6
_TEMPTING = -0.25  # an offer may be this much the worse for the team that gets it


def as_scouted(prospect: Prospect) -> Player:
    player = prospect.player
    return replace(player, worth=(prospect.low + prospect.high) / 2 * prime(job_of(player), age_of(player)), peak=None)


def on_offer(offseason: Offseason, team: TeamOffseason, step: Step) -> list[Player]:
    """Whom the team can choose among, the best first."""
    if step == "keep":
        return sorted((player for player in team.roster if player.id in team.free), key=worth_of, reverse=True)
    if step == "pick":
        return [as_scouted(each) for each in offseason.prospects if could_join(team, each.player)]
    others = [each.player for each in offseason.market if each.came_from != team.code]
    return sorted((player for player in others if could_join(team, player)), key=worth_of, reverse=True)


def book_choice(
    offseason: Offseason, team: TeamOffseason, step: Step, rng: Random, misjudging: float = MISJUDGING
) -> list[str]:
    """The ids of those whom it keeps, picks or signs."""
    players, roster = on_offer(offseason, team, step), team.roster
    choices: list[Sequence[Player]] = [[player] for player in players[:_CONSIDERED]]
    if step == "keep":
        choices = list(combinations(players, min(KEPT, len(players))))
        roster = tuple(player for player in roster if player.id not in team.free)
    best = max(choices, key=lambda choice: gain_in_outlook(roster, choice) + rng.gauss(0, misjudging), default=())
    return [player.id for player in best]


def offer_for(team: TeamOffseason, computers: Sequence[TeamOffseason], rng: Random) -> Offer | None:
    """One player for another with a different job, which helps the computer's team and may help this one."""
    for _ in range(_TRIES):
        other = rng.choice(computers)
        theirs, ours = _worth_trading(other), _worth_trading(team)
        if not theirs or not ours:
            continue
        gives, wants = rng.choice(theirs), rng.choice(ours)
        fits = job_of(gives) != job_of(wants) and could_join(team, gives) and could_join(other, wants)
        helps_them = gain_in_outlook(other.roster, [wants], [gives]) > 0
        if fits and helps_them and gain_in_outlook(team.roster, [gives], [wants]) > _TEMPTING:
            return Offer(other.code, gives.id, wants.id)
    return None


def _worth_trading(team: TeamOffseason) -> list[Player]:
    return [player for player in team.roster if player.id not in team.free and worth_of(player) >= _WORTH_TRADING]
