"""The real playoffs of a season that is taken over once they have begun.

Our tiebreakers and home fields are not those of every year or of every league, so the field is read off the games.
"""

from collections.abc import Iterable, Sequence

from games.errors import InputError
from games.season.league import Layout, Matchup, RealBracket
from games.season.playoffs.pairing import conference_rounds, playoff_places
from games.season.standings import rank


def real_bracket(layout: Layout, matchups: Sequence[Matchup]) -> RealBracket | None:
    """None where there are no playoff games. While those are incomplete, the best of the rest fill the field."""
    games = knockout_games(game for game in matchups if game.playoff)
    if not games:
        return None
    complete = reach_the_final(layout, games)
    listed = _teams_in(games)
    fields = []
    for conference in rank(layout, matchups, toss_seed=0).conferences:
        order = [row.team for row in conference.rows]
        places_left = (
            0 if complete else max(playoff_places(layout)[conference.name] - len(listed.intersection(order)), 0)
        )
        best_of_the_rest = [team for team in order if team not in listed][:places_left]
        fields.append([team for team in order if team in listed or team in best_of_the_rest])
    if not complete:
        games += _rest_of_the_round([_seeded(field, games) for field in fields], games)
    return RealBracket(tuple(team for field in fields for team in _seeded(field, games)), games)


def _seeded(field: list[str], games: Sequence[Matchup]) -> list[str]:
    def seeding_order(team: str) -> tuple[int, bool]:
        """Those who joined later had byes, and a host was seeded above its visitor."""
        for game in games:
            if team in (game.away, game.home):
                return -game.week, team == game.away and not game.neutral
        return -games[-1].week - 1, False

    return sorted(field, key=seeding_order)


def _rest_of_the_round(fields: list[list[str]], games: Sequence[Matchup]) -> tuple[Matchup, ...]:
    """The games that the last listed round still lacks, among the teams that it leaves out."""
    week = games[-1].week
    earlier = [game for game in games if game.week < week]
    busy = _teams_in(games[len(earlier) :])
    beaten = {game.loser for game in earlier}
    alive = [[team for team in field if team not in beaten] for field in fields]
    rounds = conference_rounds(map(len, alive))
    if not rounds or not all(game.played for game in earlier):
        return ()
    rest = []
    for teams in alive:
        free = [team for team in teams if team not in busy]
        going_on = len(free) + (len(teams) - len(free)) // 2
        missing = min(going_on - 2 ** (rounds - 1), len(free) // 2)
        for place in range(missing):  # the best that must play hosts the worst
            rest.append(Matchup(week=week, away=free[-1 - place], home=free[place - 2 * missing], playoff=True))
    return tuple(rest)


def knockout_games(playoff_games: Iterable[Matchup]) -> tuple[Matchup, ...]:
    """By week, without any game for third place. Refuses playoffs in which a loss does not put a team out."""
    games = []
    beaten: set[str] = set()
    busy: set[tuple[int, str]] = set()
    for game in sorted(playoff_games, key=lambda game: game.week):
        if {game.away, game.home} <= beaten:
            continue
        for team in (game.away, game.home):
            if team in beaten or (game.week, team) in busy:
                raise InputError(
                    f"These playoffs are not a plain knockout, since {team} plays twice in a round or again after a "
                    "loss. Take over from a week of the regular season instead."
                )
            busy.add((game.week, team))
        games.append(game)
        if game.loser:
            beaten.add(game.loser)
    return tuple(games)


def reach_the_final(layout: Layout, games: Sequence[Matchup]) -> bool:
    """Whether the last of these playoff games is between the only teams that are left."""
    *earlier, last = games
    if not earlier and len(layout.conferences) > 1:
        return layout.division_of(last.away).conference != layout.division_of(last.home).conference
    return _teams_in(earlier) - {game.loser for game in earlier} <= {last.away, last.home}


def _teams_in(games: Iterable[Matchup]) -> set[str]:
    return {team for game in games for team in (game.away, game.home)}
