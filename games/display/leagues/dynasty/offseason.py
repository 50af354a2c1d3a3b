"""An offseason laid out for its page: a team's turn, the league's news, and how each team has moved."""

from dataclasses import dataclass
from functools import cached_property

from games.display.leagues.badges import Badge
from games.display.stars import Rated, in_stars, rated
from games.engine.club import POINT, POINTS_A_WIN, record_text
from games.season.offseason.book import on_offer
from games.season.offseason.facts import Arrival, Cause, Offseason, Step, TeamOffseason
from games.season.offseason.strength import RATED_GAMES, rated_wins
from games.season.offseason.turns import offer_stands
from games.season.players.ageing import prime
from games.season.players.depth import with_job
from games.season.players.worth import JOBS, Strength, age_of, job_of, worth_of
from games.selectors.leagues.state import SeasonState
from games.telling.stored.roster import Player
from games.words import the

_CAUSES: dict[Cause, str] = {
    "age": "A year older",
    "departure": "Leaves",
    "pick": "Draft pick",
    "newcomer": "Joins",
    "trade": "Trade for",
    "depth": "Filling the roster",
    "book": "By the book, all that counts for more",
    "coach": "Coach",
    "camp": "Training camp",
    "time": "The rest of the team",
    "rivals": "The other teams' moves",
}
_NEWS = 6  # lines of one kind
_CHOICES = 14  # of the prospects or of those let go, before the rest are folded away
_YEARS_AHEAD, _PLAIN_CHANGE = 2, 0.08


@dataclass(frozen=True)
class Amount:
    text: str
    tone: str  # a CSS class


@dataclass(frozen=True)
class Candidate:
    player: Rated
    worth: str  # for a prospect, the scouts' range
    arc: str
    rival: str  # the team's best other player with his job


@dataclass(frozen=True)
class Turn:
    step: Step
    steps_taken: int
    candidates: list[Candidate]
    more: list[Candidate]
    offer: tuple[Badge, Rated, Rated] | None  # who makes it, whom they give, and whom they want


@dataclass(frozen=True)
class TeamReport:
    team: Badge
    record: str
    rating: str  # for the next season
    amounts: list[Amount]
    steps: list[tuple[str, list[Amount]]]
    farewells: list[str]
    arrivals: list[str]


class OffseasonReport:
    """`own` is the code of the team whose news comes first, if there is one."""

    def __init__(self, state: SeasonState, offseason: Offseason, teams: dict[str, Badge], own: str) -> None:
        self._state, self._offseason, self._own = state, offseason, own
        joining = {team.code: team.joining for team in offseason.teams if team.joining}
        self.badges = teams | {code: Badge(club, club.nickname, lambda _: "") for code, club in joining.items()}
        self.in_units = state.season.rules.matchup  # the printed scoresheet knows only wins
        self.measure = "points a game" if self.in_units else f"wins per {RATED_GAMES} games"
        self.columns = ["Offense", "Defense"] if self.in_units else ["Wins"]

    @cached_property
    def teams(self) -> dict[str, TeamReport]:
        return {team.code: self._team(team) for team in self._offseason.teams}

    @property
    def own(self) -> TeamReport | None:
        return self.teams.get(self._own)

    @property
    def own_players(self) -> list[tuple[Rated, Amount]]:
        """The best first, each with what the year has done to his worth."""
        team = self._offseason.team(self._own)
        players = sorted((player for player in team.roster if job_of(player) in JOBS), key=worth_of, reverse=True)
        return [(rated(player), _signed(team.growth.get(player.id, 0) / POINT)) for player in players]

    @property
    def retirements(self) -> list[tuple[Rated, Badge]]:
        """The biggest names."""
        gone = [(each.player, team.code) for team in self._offseason.teams for each in team.departures if each.retires]
        named = sorted(((player, code) for player, code in gone if player), key=lambda each: -worth_of(each[0]))
        return [(rated(player), self.badges[code]) for player, code in named[:_NEWS]]

    @property
    def first_picks(self) -> list[tuple[int, Player, Badge]]:
        picks = [(each.pick, each.player, team) for each, team in self._arrivals() if each.pick]
        return sorted(picks, key=lambda pick: pick[0])[:_NEWS]

    @property
    def signings(self) -> list[tuple[Rated, Badge, Badge]]:
        """The biggest names, each with the team that he left and the one that he joins."""
        moves = sorted(
            (each for each in self._arrivals() if each[0].came_from), key=lambda each: -worth_of(each[0].player)
        )
        return [(rated(each.player), self.badges[each.came_from], team) for each, team in moves[:_NEWS]]

    def turn(self, code: str) -> Turn | None:
        offseason = self._offseason
        if code not in offseason.turns:
            return None
        team, step = offseason.team(code), offseason.turns[code]
        candidates = [self._candidate(team, player, step) for player in on_offer(offseason, team, step)]
        offer = None
        if team.offer and offer_stands(offseason, team):
            players = {each.id: rated(each) for each in (*offseason.team(team.offer.team).roster, *team.roster)}
            offer = self.badges[team.offer.team], players[team.offer.gives], players[team.offer.wants]
        return Turn(step, team.steps_taken, candidates[:_CHOICES], candidates[_CHOICES : 3 * _CHOICES], offer)

    def _candidate(self, team: TeamOffseason, player: Player, step: Step) -> Candidate:
        job, shown = job_of(player), rated(player)
        worth = shown.worth
        if step == "pick":
            seen = next(each for each in self._offseason.prospects if each.player.id == player.id)
            worth = in_stars((seen.low + seen.high) / 2, job, f"{seen.low:.1f}\u00a0to\u00a0{seen.high:.1f}")
        others = with_job((each for each in team.roster if each.id not in team.free), job)
        rival = f"{others[0].name}, {age_of(others[0])}: {worth_of(others[0]):.1f}" if others else "nobody"
        change = prime(job, age_of(player) + _YEARS_AHEAD) - prime(job, age_of(player))
        arc = "rising" if change > _PLAIN_CHANGE else "fading" if change < -_PLAIN_CHANGE else ""
        return Candidate(shown, worth, "" if step == "pick" else arc, rival)

    def _arrivals(self) -> list[tuple[Arrival, Badge]]:
        return [(each, self.badges[team.code]) for team in self._offseason.teams for each in team.arrivals]

    def _team(self, team: TeamOffseason) -> TeamReport:
        wins, row = rated_wins(team.strength), self._state.standings.teams.get(team.code)
        steps = []
        for move in team.moves:
            steps.append((f"{_CAUSES[move.cause]}: {move.name}".removesuffix(": "), self._amounts(move.change)))
        return TeamReport(
            team=self.badges[team.code],
            record="new" if row is None else str(row.record) if row.record.games else "",
            rating=record_text(wins, RATED_GAMES - wins, 0),
            amounts=self._amounts(team.change),
            steps=steps,
            farewells=[
                f"{each.player.name} (retires)" if each.retires else each.player.name
                for each in team.departures
                if each.player
            ],
            arrivals=[self._arrival(each) for each in team.arrivals],
        )

    def _arrival(self, arrival: Arrival) -> str:
        player = f"{arrival.player.name}, {arrival.player.position}".removesuffix(", ")
        if arrival.came_from:
            return f"{player} (from {the(self.badges[arrival.came_from].name)})"
        return f"{player} (pick {arrival.pick})" if arrival.pick else player

    def _amounts(self, change: Strength) -> list[Amount]:
        if self.in_units:
            return [_signed(change.offense / POINT), _signed(change.defense / POINT)]
        return [_signed(change.margin / POINT / POINTS_A_WIN)]


def _signed(amount: float) -> Amount:
    size = round(amount, 1)
    if not size:
        return Amount("0", "")
    return Amount(f"+{size:g}", "good") if size > 0 else Amount(f"−{-size:g}", "bad")
