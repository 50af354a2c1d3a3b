"""A league's week as one forum post. It tells the season as that week left it, however much has been played since."""

from collections.abc import Callable
from dataclasses import dataclass

from games.display.leagues.badges import Badge
from games.display.leagues.fixtures import Card, Side, week_cards
from games.display.leagues.players import YARDS, deeds, leading, shown
from games.display.leagues.recap import game_line, game_of_the_week
from games.display.leagues.tables import StandingsLine, legend, standings_tables
from games.display.leagues.team_tables import UNITS, leading_teams
from games.display.markups import CHAT, MARKUPS, Markup, Table, chat_post
from games.engine.setup import HOME
from games.models import Season
from games.season.history.awards import players_of_the_week
from games.season.history.players import by_player, games_that_count
from games.selectors.games import game_on_show
from games.selectors.leagues.state import SeasonState
from games.selectors.leagues.weeks import open_stories, state_after
from games.telling.stored.figures import player_lines, weighed
from games.telling.stored.story import Story
from games.telling.stored.totals import FIGURES

_LEADERS_NAMED = 3
_LEADING_IN = (*YARDS, "passing_touchdowns", "touchdowns", "sacks", "interceptions")
_PERFORMERS = 2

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

    def text(self, key: str, note: str, links: Links) -> str:
        """`key` names the markup."""
        markup, season = MARKUPS[key], self.state.season
        when = ", ".join([*label_if_needed(season), self.name])
        blocks = [markup.title(f"{season.league.name}: {when}")]
        if champion := self.teams.get(self.state.champion):
            blocks.append(markup.lead_in("Champions:", champion.club.title))
        if key == CHAT:
            blocks.append("\n".join(markup.escape(_result(card)) for card in self._played))
            blocks += [markup.items(self._players_of_the_week()), markup.prose(note)]
            return chat_post([block for block in blocks if block], links.week)
        if note:
            blocks.append(markup.prose(note))
        blocks += markup.section("Scores", self._scores())
        blocks += markup.section("Still to play", [_fixture(card) for card in self.cards if not card.fixture.played])
        blocks += self._game_of_the_week(markup, links)
        blocks += markup.section("Players of the week", self._players_of_the_week())
        blocks += self._standings(markup)
        blocks += markup.section("Leaders", self._player_leaders() or self._team_leaders())
        blocks += self._next_week(markup)
        return markup.post(blocks, links.week)

    def _scores(self) -> list[Item]:
        """Each with its points by quarter and its top performers, where it has a reel that is open."""
        stories = open_stories(self.state.season, self.week)
        items = []
        for card in self._played:
            story = stories.get(card.fixture.game_id or "")
            items.append((_result(card), _in_brief(card, story) if story else ""))
        return items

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
        blocks = [markup.title(heading), markup.escape(told)]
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
        state = self.state
        if not state.last_regular_week or not state.any_played:
            return []
        if team := state.season.scope.lone_team:
            return markup.section("Standings", [(self.teams[team].name, str(state.standings.teams[team].record))])
        tables = standings_tables(state, self.teams, by_conference=False)
        blocks = [markup.title("Final standings" if state.regular_season_over else "Standings")]
        blocks += [
            markup.table(Table((table.name, "Record", "For", "Against"), list(map(_standing, table.rows))))
            for table in tables
        ]
        if marks := legend(tables):
            blocks.append(markup.escape("; ".join(f"{letter}: {words}" for letter, words in marks.items())))
        return blocks

    def _player_leaders(self) -> list[Item]:
        games, items = games_that_count(self.state.appearances), []
        men = by_player(games)
        for key in _LEADING_IN:
            named = []
            for man in leading(men, key, {})[:_LEADERS_NAMED]:
                named.append(f"{man.name} ({self.teams[man.club.code].name}) {shown(getattr(man.totals, key))}")
            if named:
                items.append((f"{FIGURES[key].title}:", ", ".join(named)))
        return items

    def _team_leaders(self) -> list[Item]:
        """For a league whose players have no names."""
        items = []
        for unit in UNITS:
            heading, best = leading_teams(self.state, unit)
            if named := [f"{self.teams[each.team].name} {each.figures[heading]}" for each in best[:_LEADERS_NAMED]]:
                items.append((f"{unit.title()}, {heading.lower()} a game:", ", ".join(named)))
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


def _in_brief(card: Card, story: Story) -> str:
    """The quarters have the winner's points first, as the result has."""
    first = int(card.sides[HOME].won)
    quarters = ", ".join(f"{period[first]}-{period[1 - first]}" for period in story.line_score)
    days = []
    for line in sorted(player_lines(story), key=lambda line: -weighed(line.figures.merit, lost=line.side != first)):
        if line.player and (done := deeds(line.figures.totals(whole_game=story.box is not None))):
            days.append(f"{line.player.name} ({card.sides[line.side].team.name}): {done}.")
    return " ".join([f"({quarters})", *days[:_PERFORMERS]])


def _standing(row: StandingsLine) -> tuple[object, ...]:
    name = f"{row.team.name} ({row.marks.letter})" if row.marks.letter else row.team.name
    return name, row.standing.record, row.standing.points_for, row.standing.points_against
