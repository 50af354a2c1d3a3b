"""Closing an offseason: the draft, the other signings, the coaches and training camp."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from games.season.offseason.charts import CAMP, JOBS, MATCHUP_MEMORY, PRINTED_MEMORY, Memory
from games.season.offseason.choices import book_choices, coaching_chart, pick_chart
from games.season.offseason.departures import is_coach
from games.season.offseason.facts import POINT, Offseason, Strength, TeamMove, TeamOffseason, in_unit
from games.season.offseason.signings import Market, roster_after
from games.telling.stored.roster import Roster


def hold_draft(offseason: Offseason, rosters: Mapping[str, Roster], rng: Random, *, matchup: bool) -> Offseason:
    """The book chooses for each team that has not."""
    market = Market(offseason.teams, rosters, rng)
    teams = [_drafted(offseason, team, market, rosters[team.code], rng) for team in offseason.teams]
    return replace(offseason, teams=_a_year_on(teams, MATCHUP_MEMORY if matchup else PRINTED_MEMORY))


def _drafted(offseason: Offseason, team: TeamOffseason, market: Market, roster: Roster, rng: Random) -> TeamOffseason:
    choices = team.choices or book_choices(team)
    signings = market.sign(team, choices)
    team = replace(team, played=choices, arrivals=tuple(signings.arrivals))

    dice, points = pick_chart(offseason, team, choices.unit, choices.risk).roll(rng)
    pick = signings.arrivals[0].player
    moves = [TeamMove("pick", in_unit(choices.unit, POINT * points), dice, pick.name)]

    for role, player in signings.by_job.items():
        job = JOBS[role]
        if player is pick:  # his own roll is measured against the man whom he follows
            moves.append(TeamMove("newcomer", in_unit(job.unit, POINT * job.loss), "", player.name))
        else:
            dice, points = job.successor.roll(rng)
            moves.append(TeamMove("newcomer", in_unit(job.unit, POINT * points), dice, player.name))

    dice, points = coaching_chart(team, choices.coaching).roll(rng)
    coach = next((player.name for player in roster_after(roster, team) if is_coach(player)), "")
    moves.append(TeamMove("coach", Strength(POINT * points // 2, POINT * points // 2), dice, coach))

    (first, offense), (second, defense) = CAMP.roll(rng), CAMP.roll(rng)
    moves.append(TeamMove("camp", Strength(POINT * offense, POINT * defense), first + second))
    return replace(team, moves=(*team.moves, *moves))


def _a_year_on(teams: Sequence[TeamOffseason], memory: Memory) -> tuple[TeamOffseason, ...]:
    """Teams drift towards the middle. Strength is against the league, so each unit is then made to average nothing."""
    fading = [_fading(team, memory) for team in teams]
    total = sum((*fading, *(team.strength for team in teams)), Strength())
    average = Strength(round(total.offense / len(teams)), round(total.defense / len(teams)))
    return tuple(
        replace(team, moves=(*team.moves, TeamMove("time", change), TeamMove("rivals", Strength() - average)))
        for team, change in zip(teams, fading, strict=True)
    )


def _fading(team: TeamOffseason, memory: Memory) -> Strength:
    def change(rating: int) -> int:
        return round(memory.rating * rating + memory.form * Fraction(team.form, 2)) - rating

    return Strength(change(team.before.offense), change(team.before.defense))
