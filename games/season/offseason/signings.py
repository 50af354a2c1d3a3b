"""Who fills the places that an offseason has left open: draft picks, men from other teams, and newcomers."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from games.season.offseason.charts import JOBS
from games.season.offseason.departures import busiest, is_coach
from games.season.offseason.facts import Arrival, Departure, TeamChoices, TeamOffseason, Unit
from games.season.players.made_up import NameMaker, filled_out, usual_player
from games.telling.stored.roster import ROSTER_LIMIT, Player, Role, Roster, plays_in

_DEPTH: dict[Unit, Role] = {"offense": "receiver", "defense": "sacker"}  # where a pick plays if no job is open


class Market:
    """Teams come to it in the order of the draft. The rosters have each man under his id in the league."""

    def __init__(self, teams: Sequence[TeamOffseason], rosters: Mapping[str, Roster], rng: Random) -> None:
        self._rosters = rosters
        self._maker = NameMaker(rng, (player.name for roster in rosters.values() for player in roster))
        self._free = [(team.code, each) for team in teams for each in team.departures if not each.retires]
        rng.shuffle(self._free)

    def sign(self, team: TeamOffseason, choices: TeamChoices) -> "Signings":
        roster = self._rosters[team.code]
        signings = Signings()
        open_places = list(team.departures)
        place = _place_for_pick(open_places, roster, choices.unit)
        if place in open_places:
            open_places.remove(place)
        signings.add(place, self._newcomer(place, _DEPTH[choices.unit]))
        for place in open_places:
            signings.add(place, self._veteran(team.code, place, signings) or self._newcomer(place, "receiver"))
        coach = next(filter(is_coach, roster), None)
        if coach and choices.coaching == "replace":
            signings.arrivals.append(Arrival(self._maker.player(coach.position, coach.shares), coach.id))
        signings.arrivals += self._for_empty_roles(roster, signings.arrivals)
        return signings

    def _newcomer(self, place: Departure, role: Role) -> Arrival:
        """He plays in `role` if the place has neither a man nor a job."""
        if place.player:
            return Arrival(self._maker.player(place.player.position, place.player.shares), place.player.id)
        return Arrival(usual_player(place.job or role, self._maker))

    def _veteran(self, code: str, place: Departure, signings: "Signings") -> Arrival | None:
        """A man who has left the same kind of place with another team."""
        if not place.player:
            return None
        men = [*self._rosters[code], *(arrival.player for arrival in signings.arrivals)]
        taken = {player.id for player in men} | {player.name for player in men}
        for at, (came_from, free) in enumerate(self._free):
            if free.player and _kind(free) == _kind(place) and taken.isdisjoint((free.player.id, free.player.name)):
                del self._free[at]
                return Arrival(replace(free.player, shares=place.player.shares), place.player.id, came_from)
        return None

    def _for_empty_roles(self, roster: Roster, arrivals: Sequence[Arrival]) -> list[Arrival]:
        """The roles that were empty get their whole depth, so that one newcomer does not make every play."""
        wanted = list(filled_out(roster, self._maker)[len(roster) :])
        for arrival in arrivals:
            if not arrival.replaces and (his_place := busiest(wanted, arrival.player.shares[0].role)):
                wanted.remove(his_place)
        return [Arrival(player) for player in wanted]


class Signings:
    """One team's arrivals, the draft pick first."""

    def __init__(self) -> None:
        self.arrivals: list[Arrival] = []
        self.by_job: dict[Role, Player] = {}

    def add(self, place: Departure, arrival: Arrival) -> None:
        self.arrivals.append(arrival)
        if place.job:
            self.by_job[place.job] = arrival.player


def roster_after(roster: Roster, team: TeamOffseason) -> Roster:
    """Each newcomer stands where the man whom he replaces stood."""
    successors = {arrival.replaces: arrival.player for arrival in team.arrivals}
    players = [successors.get(player.id, player) for player in roster]
    players += [arrival.player for arrival in team.arrivals if not arrival.replaces]
    return tuple({player.id: player for player in players}.values())[:ROSTER_LIMIT]


def _place_for_pick(open_places: Sequence[Departure], roster: Roster, unit: Unit) -> Departure:
    """An open job, but never the kicker's. Failing that, the place of the unit's least busy man."""
    for place in open_places:
        if place.job and place.job != "kicker" and JOBS[place.job].unit == unit:
            return place
    role = _DEPTH[unit]
    for place in open_places:
        if place.player and plays_in(place.player, role):
            return place
    starters = [busiest(roster, job) for job in JOBS]
    reserves = [player for player in roster if plays_in(player, role) and player not in starters]
    return Departure(min(reserves, key=lambda player: plays_in(player, role), default=None), None, retires=False)


def _kind(departure: Departure) -> tuple[str, Role | None]:
    return departure.player.position if departure.player else "", departure.job
