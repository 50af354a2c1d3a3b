"""The three ways to start a league: a real season, a list of teams and a knockout of champions."""

from collections import Counter
from functools import cached_property, partial
from typing import Any

from django import forms
from msgspec.structs import replace

from games.display.leagues.badges import badges
from games.engine.club import Club
from games.errors import InputError
from games.models.league import LEAGUE_NAME_LIMIT
from games.nfl.plans import current_week, playable_years
from games.nfl.teams import nearest_on_record, real_season, real_years
from games.readers.typed_league import TypedTeam, read_league, typed_layout
from games.season.league import Layout
from games.season.plan import Plan, Scope
from games.season.schedules import GAME_LIMIT, TEAM_LIMIT
from games.selectors.teams import find_team, is_mine, label_of
from games.views.fields import NameField
from games.views.leagues.forms import ScopeForm, real_schedule_field, week_field
from games.views.rules_form import Choice, RulesForm, TrueToLifeForm
from games.words import counted

_LAST_START = 9000
_ROSTER_LIMIT = 10_000
_EXAMPLE = "North:\nRiverton Otters 10-6\nLakeside Herons\n1985 Bears\n\nSouth:\nMesa Scorpions 5-11\n…"


class RealSeasonForm(RulesForm, ScopeForm):
    year = forms.TypedChoiceField(label="Season", coerce=int)
    download = real_schedule_field()
    take_over_week = week_field(
        "Take over from week",
        help_text="The real results stand before it, and playoff rounds count on from the last week. "
        "Left empty, the season in progress opens at its current week.",
    )
    name = NameField(max_length=LEAGUE_NAME_LIMIT, label="League name", required=False)

    def __init__(self, data: Any = None, *, year: int = 0, team: str = "", choice: Choice | None = None) -> None:
        last = real_years()[-1]
        year = year if year in playable_years() else last
        super().__init__(data, initial={"year": year, "team": team, **(choice or {})})
        years = [(each, f"{each} (in progress)" if each > last else each) for each in reversed(playable_years())]
        self.fields["year"].choices = years  # type: ignore[attr-defined]
        self.offer(each.club for each in real_season(nearest_on_record(year)).values())

    def scope(self, plan: Plan) -> Scope:
        """Unless the player has named a week, the season in progress opens where the real one stands."""
        scope = super().scope(plan)
        weeks_named = any(self.cleaned_data[name] for name in ("take_over_week", "first_week", "last_week"))
        if weeks_named or plan.year in real_years():
            return scope
        return replace(scope, take_over_week=current_week(plan.layout, plan.matchups, scope))


class OwnLeagueForm(RulesForm, ScopeForm):
    name = NameField(max_length=LEAGUE_NAME_LIMIT, label="League name", required=False)
    roster = forms.CharField(
        label="Teams, one on each line",
        max_length=_ROSTER_LIMIT,
        strip=False,
        error_messages={"required": "List at least two teams, one on each line."},
        widget=forms.Textarea({"rows": 12, "placeholder": _EXAMPLE, "spellcheck": "false"}),
    )
    games = forms.IntegerField(
        label="Games each", help_text="0 makes a knockout.", min_value=0, max_value=GAME_LIMIT, required=False
    )
    playoff_teams = forms.IntegerField(
        label="Playoff teams", help_text="From each conference.", min_value=0, max_value=TEAM_LIMIT, required=False
    )
    starting_year = forms.IntegerField(
        label="Starting year", help_text="Or leave it at Season 1.", min_value=1, max_value=_LAST_START, required=False
    )

    def __init__(self, data: Any, teams: dict[str, Club], choice: Choice | None = None) -> None:
        super().__init__(data, initial=choice)
        self._teams = teams
        self.entries: list[TypedTeam] = []
        self.layout: Layout | None = None
        self.fields["roster"].widget.attrs.pop("maxlength")
        self._offer_lines()

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        try:
            if "roster" in data:
                self.entries = read_league(data["roster"], partial(find_team, self._teams))
                self._offer_lines()
                self.layout = typed_layout(self.entries, data.get("games"), data.get("playoff_teams"))
        except InputError as error:
            self.add_error("playoff_teams" if self.entries else "roster", str(error))
        if self.layout and self.layout.leaves_one_short:
            teams, games = len(self.layout.teams), self.layout.games
            self.layout = None
            self.add_error(
                "games",
                f"{teams} teams cannot play {counted(games, 'game')} each: one would be a game short. "
                f"With an odd number of teams, choose an even number of games, such as {games + 1}.",
            )

    @cached_property
    def preview(self) -> list[tuple[TypedTeam, str, str]]:
        """Each line as it was understood, with its team's colours and where the team comes from."""
        found = badges(entry.club for entry in self.entries)
        divisions = [division.name for division in self.layout.divisions] if self.layout else []
        entries = sorted(self.entries, key=lambda entry: divisions.index(entry.division) if divisions else 0)
        return [(entry, found[entry.club].style, self._source(entry)) for entry in entries]

    def scope(self, plan: Plan) -> Scope:
        franchises = {self._name(entry): entry.club.franchise for entry in self.entries}
        chosen = self.cleaned_data["team"]
        self.cleaned_data["team"] = franchises.get(chosen, chosen)
        return super().scope(plan)

    def _offer_lines(self) -> None:
        """By name, since a line that is added can change the others' codes and franchises.

        The choice stays on offer while the list is half typed, or it would fall back to no team.
        """
        names = {self._name(entry) for entry in self.entries} | {self["team"].value() or ""}
        choices = [(name, name or "No team") for name in sorted(names | {""}, key=str.casefold)]
        self.fields["team"].widget.choices = choices

    def _name(self, entry: TypedTeam) -> str:
        return label_of(self._teams, entry.found) if entry.found else entry.club.title

    def _source(self, entry: TypedTeam) -> str:
        if not entry.found:
            return "new team"
        if self._titles[entry.found.title] == 1:
            return "recognised"
        return "your own" if is_mine(self._name(entry)) else "the real team"

    @cached_property
    def _titles(self) -> Counter[str]:
        return Counter(club.title for club in self._teams.values())


class KnockoutForm(TrueToLifeForm):
    size = forms.TypedChoiceField(
        label="Field", coerce=int, initial=16, choices=[(size, f"The best {size}") for size in (8, 16, 32, TEAM_LIMIT)]
    )
    any_team = forms.BooleanField(label="Champions or not", required=False)

    def __init__(self, data: Any = None, choice: Choice | None = None) -> None:
        super().__init__(data, initial=choice, auto_id="knockout_%s")  # it shares its page with another form
