"""Checks on a season: that it is one which could have been set up and played on a site."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from games.archive.faults import require
from games.archive.format import LAST_WEEK, SMALL, FixtureEntry, SeasonEntry
from games.archive.game_checks import check_club, check_game
from games.engine.club import NAME_LIMIT
from games.nfl.schedules import year_layout
from games.nfl.teams import real_years
from games.season.league import Matchup, RealBracket
from games.season.plan import WEEKLY_LIMIT
from games.season.playoffs.bracket import draw, winner
from games.season.real_bracket import knockout_games
from games.season.schedules import GAME_LIMIT, TEAM_LIMIT, check_team_count
from games.season.standings import rank

_DIVISION_NAME_LIMIT = 3 * NAME_LIMIT


def check_season(season: SeasonEntry) -> None:
    _check_teams(season)
    layout, scope = season.layout, season.scope
    require(
        0 <= layout.games <= GAME_LIMIT and 0 <= layout.playoff_teams <= TEAM_LIMIT,
        "Its number of games or of playoff teams is out of range.",
    )
    require(
        scope.team in layout.teams or (not scope.team and scope.others == "by-hand"),
        "The team that it follows is not one of its teams.",
    )
    weeks = (scope.first_week, scope.take_over_week, 1 if scope.last_week is None else scope.last_week)
    require(all(1 <= week <= LAST_WEEK for week in weeks), "The weeks that it covers are out of range.")
    for game in season.real_playoffs:
        numbers = (game.week, game.away_score, game.home_score, game.away_touchdowns or 0, game.home_touchdowns or 0)
        require(
            game.playoff
            and len({game.away, game.home} & set(layout.teams)) == 2
            and all(number is not None and 0 <= number <= SMALL for number in numbers)
            and winner(game),
            "One of its real playoff games is impossible.",
        )
    if layout.year is not None:
        real = year_layout(max(layout.year, real_years()[0]))
        require(
            [each.name for each in layout.divisions] == [each.name for each in real.divisions]
            and (layout.playoff_teams == real.playoff_teams or not real.rules.home_fields),
            f"It has the playoffs of {layout.year}, and not that year's divisions.",
        )
    require(not layout.real_bracket, "Its real bracket is in the wrong place.")
    if scope.real_bracket:
        _check_real_bracket(scope.real_bracket, layout.teams)


def _check_real_bracket(bracket: RealBracket, teams: Sequence[str]) -> None:
    field = set(bracket.teams)
    require(
        len(field) == len(bracket.teams) and field <= set(teams) and bracket.games,
        "The field of its real playoffs is not made of its teams.",
    )
    require(
        all(len({game.away, game.home} & field) == 2 for game in bracket.games)
        and knockout_games(bracket.games) == bracket.games,
        "The games of its real playoffs do not make a bracket.",
    )


def checked_fixture(season: SeasonEntry, fixture: FixtureEntry) -> Matchup:
    """Check a fixture and its game, and give the little of it that `check_schedule` needs."""
    require(
        len({fixture.away, fixture.home} & set(season.layout.teams)) == 2,
        "It is not between two of the season's teams.",
    )
    require(bool(fixture.how) == bool(fixture.score), "Its result is incomplete.")
    require(fixture.how != "real" or fixture.real_score, "Its real result is missing.")
    level = any(score and score[0] == score[1] for score in (fixture.score, fixture.real_score))
    require(not (fixture.playoff and (level or fixture.setup.ties)), "A playoff game cannot end in a tie.")
    result = fixture.game.result if fixture.game else None
    if game := fixture.game:
        check_game(game)
        require(
            (game.away.code, game.home.code, game.neutral, game.setup)
            == (fixture.away, fixture.home, fixture.neutral, fixture.setup),
            "Its game has other teams or another setup.",
        )
        require(fixture.score == (result.score if result else None), "Its score is not that of its game.")
    require(bool(result) == (fixture.how in ("watched", "at-once")), "Its game does not fit how it was played.")
    away_score, home_score = fixture.score or (None, None)
    away_touchdowns, home_touchdowns = (tally.touchdowns for tally in result.story.tallies) if result else (None, None)
    return Matchup(
        week=fixture.week,
        away=fixture.away,
        home=fixture.home,
        neutral=fixture.neutral,
        playoff=fixture.playoff,
        away_score=away_score,
        home_score=home_score,
        away_touchdowns=away_touchdowns,
        home_touchdowns=home_touchdowns,
    )


def check_schedule(season: SeasonEntry, games: Sequence[Matchup], *, latest: bool) -> None:
    order = [(game.playoff, game.week) for game in games]
    require(order == sorted(order), "Its fixtures are out of order.")
    busy = Counter((game.week, team) for game in games for team in (game.away, game.home))
    for game in games:
        most = 1 if game.playoff else WEEKLY_LIMIT
        require(
            max(busy[game.week, game.away], busy[game.week, game.home]) <= most, "A team plays too often in a week."
        )
    require(latest or all(game.played for game in games), "It is unfinished, though a later season has begun.")
    so_far = [game for game in games if not game.playoff]
    last_week = max((game.week for game in so_far), default=0)
    layout = season.scope.applied_to(season.rules.layout(season.layout, season.year))
    require(
        not layout.real_bracket or all(game.played for game in so_far),
        "It keeps the real playoffs, though its regular season is not over.",
    )
    seeding = rank(layout, so_far, toss_seed=season.toss_seed).seeding
    rounds = [list(each) for _, each in groupby(games[len(so_far) :], lambda game: game.week)]
    for given in (*rounds, []):
        due = draw(seeding, so_far, last_week=last_week).next_games if all(game.played for game in so_far) else ()
        require(
            {_slot(game) for game in given} == {_slot(game) for game in due},
            "Its playoff games are not those that its results lead to.",
        )
        so_far += given


def _slot(game: Matchup) -> tuple[int, str, str, bool]:
    return game.week, game.away, game.home, game.neutral


def _check_teams(season: SeasonEntry) -> None:
    clubs, divisions = season.clubs, season.layout.divisions
    check_team_count(len(clubs))
    for club in clubs:
        check_club(club)
    codes = sorted({club.code for club in clubs})
    require(
        len(codes) == len(clubs) and codes == sorted(season.layout.teams),
        "Every team must have a code of its own and be in exactly one division.",
    )
    require(len({club.franchise for club in clubs} - {""}) == len(clubs), "Every team must be a franchise of its own.")
    require(
        all(each.teams and max(len(each.name), len(each.conference)) <= _DIVISION_NAME_LIMIT for each in divisions),
        "A division has no teams, or a name that is too long.",
    )
    if season.real:
        require(
            season.year and season.year >= real_years()[0] and codes == sorted(year_layout(season.year).teams),
            "It replays a real season, but its teams are not those of that year.",
        )
