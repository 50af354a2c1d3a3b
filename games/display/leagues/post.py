"""A league's week as one forum post. It tells the season as that week left it, however much has been played since."""

from collections.abc import Callable
from dataclasses import dataclass

from games.display.leagues.badges import Badge
from games.display.leagues.fixtures import Card, Side, week_cards
from games.display.leagues.players import HEADLINE_FIGURES, deeds, leading
from games.display.leagues.recap import game_line, game_of_the_week
from games.display.leagues.tables import StandingsLine, legend, standings_tables
from games.display.texts import Markup
from games.models import Season
from games.season.history.awards import players_of_the_week
from games.season.history.leaders import leaders
from games.season.history.players import by_player, games_that_count
from games.selectors.games import game_on_show
from games.selectors.leagues.state import SeasonState
from games.selectors.leagues.weeks import state_after
from games.telling.stored.totals import FIGURES

_LEADERS_NAMED = 3

Item = tuple[str, str]  # a lead in bold, and the words after it


@dataclass(frozen=True)
class Links:
    """Addresses that the post's readers can open. Any may be empty."""

    week: str
    reel: Callable[[str], str]  # given a reel's link


class WeekPost:
    def __init__(self, state: SeasonState, teams: dict[str, Badge], week: int) -> None:
        self.state, self.teams, self.week = state_after(state, week), teams, week
        self.cards = week_cards(self.state, teams, week)
        self.name = state.week_name(week)

    def text(self, markup: Markup, note: str, links: Links) -> str:
        season = self.state.season
        when = ", ".join([*label_if_needed(season), self.name])
        blocks = [markup.title(f"{season.league.name}: {when}")]
        if champion := self.teams.get(self.state.champion):
            blocks.append(markup.lead_in("Champions:", champion.club.title))
        if note:
            blocks.append(markup.prose(note))
        blocks += markup.section("Scores", [(_result(card), game_line(card)) for card in self._played])
        blocks += markup.section("Still to play", [_fixture(card) for card in self.cards if not card.fixture.played])
        blocks += self._game_of_the_week(markup, links)
        blocks += markup.section("Players of the week", self._players_of_the_week())
        blocks += self._standings(markup)
        blocks += markup.section("Leaders, counted from the highlights", self._player_leaders() or self._team_leaders())
        blocks += self._next_week(markup)
        return markup.post(blocks, links.week)

    @property
    def _played(self) -> list[Card]:
        return [card for card in self.cards if card.fixture.played]

    def _game_of_the_week(self, markup: Markup, links: Links) -> list[str]:
        if not self._played:
            return []
        best = game_of_the_week(self.cards) or self._played[0]
        game = game_on_show(best.fixture)
        told = game.story.recap if game and game.story else game_line(best)
        heading = "Game of the week" if len(self.cards) > 1 else "The game"
        blocks = [markup.title(heading), markup.lead_in(_result(best), told)]
        if best.fixture.reel_link and (address := links.reel(best.fixture.reel_link)):
            blocks.append(f"Watch the reel: {markup.link.format(address)}")
        return blocks

    def _players_of_the_week(self) -> list[Item]:
        best = players_of_the_week(games_that_count(self.state.appearances)).get(self.name, {})
        items = []
        for unit, appearance in best.items():
            man = by_player([appearance])[0]
            items.append((f"{unit}:", f"{man.name}, {self.teams[man.club.code].name} ({deeds(man.totals)})"))
        return items

    def _standings(self, markup: Markup) -> list[str]:
        """A line for each division, or for each team where there is only one."""
        state = self.state
        if not state.last_regular_week or not state.any_played:
            return []
        if team := state.season.scope.lone_team:
            return markup.section("Standings", [(self.teams[team].name, str(state.standings.teams[team].record))])
        tables = standings_tables(state, self.teams, by_conference=False)
        if len(tables) == 1:
            items = [(f"No. {row.place}", _standing(row)) for row in tables[0].rows]
        else:
            items = [(f"{table.name}:", ", ".join(map(_standing, table.rows))) for table in tables]
        blocks = markup.section("Final standings" if state.regular_season_over else "Standings", items)
        if marks := legend(tables):
            blocks.append(markup.escape("; ".join(f"{letter}: {words}" for letter, words in marks.items())))
        return blocks

    def _player_leaders(self) -> list[Item]:
        men, items = by_player(games_that_count(self.state.appearances)), []
        for key in HEADLINE_FIGURES:
            best = leading(men, key)[:_LEADERS_NAMED]
            named = [f"{man.name} ({self.teams[man.club.code].name}) {getattr(man.totals, key)}" for man in best]
            if named:
                items.append((f"{FIGURES[key].title}:", ", ".join(named)))
        return items

    def _team_leaders(self) -> list[Item]:
        """For a league whose players have no names."""
        items = []
        for heading, best in leaders(self.state.results.outings).items():
            if named := [f"{self.teams[each.team].name} {each.total}" for each in best[:_LEADERS_NAMED]]:
                items.append((f"{heading}:", ", ".join(named)))
        return items

    def _next_week(self, markup: Markup) -> list[str]:
        week = next((each for each in self.state.weeks if each > self.week), None)
        if week is None:
            return []
        games = [_fixture(card) for card in week_cards(self.state, self.teams, week)]
        return markup.section(f"Next: {self.state.week_name(week)}", games)


def label_if_needed(season: Season) -> list[str]:
    """To follow the league's name. Empty where that says it already, as "2007 replay" does in 2007."""
    return [] if season.label in season.league.name.split() else [season.label]


def _result(card: Card) -> str:
    """The winner comes first."""
    sides = sorted(card.sides, key=lambda side: not side.won)
    score = ", ".join(f"{side.team.name} {side.score}" for side in sides)
    return f"{score} (OT)." if card.fixture.digest and card.fixture.digest.overtime else f"{score}."


def _fixture(card: Card) -> Item:
    away, home = map(_with_record, card.sides)
    return f"{away} {'vs.' if card.fixture.neutral else 'at'} {home}.", f"{card.edge}."


def _with_record(side: Side) -> str:
    return f"{side.team.name} ({side.record})" if side.record else side.team.name


def _standing(row: StandingsLine) -> str:
    text = f"{row.team.name} {row.standing.record}"
    return f"{text} ({row.marks.letter})" if row.marks.letter else text
