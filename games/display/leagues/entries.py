"""A season's players, rosters and awards and a league's records as flat entries, for spreadsheets and for JSON.

A team is its code, and `name` is None for all of a team's unnamed men together.
"""

from collections.abc import Iterator
from typing import Any

from games.display.leagues.players import deeds
from games.season.history.awards import players_of_the_week, season_awards
from games.season.history.player_records import PlayerBook
from games.season.history.players import Appearance, by_player_and_team, games_that_count
from games.season.history.totals import History
from games.season.players.roster_lines import lines_of
from games.season.players.worth import age_of, worth_of
from games.selectors.leagues.roster_sources import league_players
from games.selectors.leagues.state import SeasonState
from games.telling.stored.totals import FIGURES, STORED_FIGURES

Entry = dict[str, Any]

PLAYER_FIELDS = ("name", "team", "position", *(figure.key for figure in STORED_FIGURES), "age", "worth")
ROSTER_FIELDS = ("team", "role", "name", "position", "plays", "scores")
AWARD_FIELDS = ("award", "week", "name", "team", "for")
RECORD_FIELDS = ("record", "span", "place", "value", "name", "team", "season", "week")


def player_entries(state: SeasonState, games: list[Appearance]) -> Iterator[Entry]:
    """One for each man and each team that he played for, team by team."""
    players = league_players(state)
    for man in sorted(by_player_and_team(games), key=lambda man: (man.club.code, not man.player, man.name)):
        figures = (getattr(man.totals, figure.key) for figure in STORED_FIGURES)
        player = players.get(man.player)
        age, worth = (age_of(player), worth_of(player)) if player else (None, 0)
        yield _entry(PLAYER_FIELDS, man.name or None, man.club.code, man.position, *figures, age, worth)


def roster_entries(state: SeasonState) -> Iterator[Entry]:
    for team in state.clubs:
        for line in lines_of(state.roster(team)):
            yield _entry(ROSTER_FIELDS, team, line.role, line.name, line.position, line.plays, line.scores)


def award_entries(state: SeasonState) -> Iterator[Entry]:
    """The season's once they are decided, and then each week's."""
    for award in season_awards(state.results, state.appearances) if state.counted_games_over else ():
        man = award.winner
        yield _entry(AWARD_FIELDS, award.title, None, man.name, man.club.code, deeds(man.totals))
    for week, best in players_of_the_week(games_that_count(state.appearances)).items():
        for unit, each in best.items():
            title = f"Player of the week: {unit.lower()}"
            yield _entry(AWARD_FIELDS, title, week, each.line.name, each.game.club.code, deeds(each.line.totals))


def record_entries(history: History, players: PlayerBook) -> Iterator[Entry]:
    """A team's record has no `name`. The value of a best or worst season is its wins, losses and ties in words."""
    for title, marks in history.record_book.items():
        for place, mark in enumerate(marks, 1):
            game = mark.game
            yield _entry(RECORD_FIELDS, title, "team", place, mark.value, None, game.club.code, mark.label, game.when)
    for title, years in (("Best season", history.best_seasons), ("Worst season", history.worst_seasons)):
        for place, year in enumerate(years, 1):
            record = year.line.record  # a spreadsheet would take "4-2" for a date
            value = f"{record.wins} won, {record.losses} lost, {record.ties} tied"
            yield _entry(RECORD_FIELDS, title, "team", place, value, None, year.line.club.code, year.label, None)
    for span, book in players.items():
        for key, leaders in book.items():
            for place, each in enumerate(leaders, 1):
                who = (each.name, each.club.code, each.label, each.when)
                yield _entry(RECORD_FIELDS, FIGURES[key].title, span, place, each.value, *who)


def _entry(fields: tuple[str, ...], *values: object) -> Entry:
    return dict(zip(fields, values, strict=True))
