"""Changing a league between seasons: its teams, their names, colours and divisions, its length and its playoffs."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from msgspec.structs import replace

from games.engine.club import NAME_LIMIT, Club
from games.errors import InputError
from games.models import Season
from games.nfl.moving_on import LOOKS, next_real_team
from games.readers.clubs.new_clubs import joining
from games.readers.fixtures.layouts import SINGLE_TABLE
from games.readers.typed_league import TypedTeam, read_team, typed_layout, with_year
from games.season.changes import LeagueChanges
from games.season.league import Layout
from games.season.schedules import GAME_LIMIT, TEAM_LIMIT, check_team_count
from games.views.fields import NameField
from games.views.team_form import ColoursForm
from games.words import the

_DIVISION_LIMIT = 3 * NAME_LIMIT


class NextTeamForm(ColoursForm):
    """One team's part of the page."""

    city = NameField(required=False)
    nickname = NameField()
    conference = NameField(max_length=_DIVISION_LIMIT, required=False, widget=forms.TextInput({"list": "conferences"}))
    division = NameField(max_length=_DIVISION_LIMIT, required=False, widget=forms.TextInput({"list": "divisions"}))
    future = forms.ChoiceField(label="Next season")

    def __init__(self, data: Any, club: Club, season: Season, changes: LeagueChanges) -> None:
        self.club, stays = club, club.code in changes.layout.teams
        division = (changes.layout if stays else season.layout).division_of(club.code)
        initial = {name: getattr(club, name) for name in LOOKS}
        initial |= {"conference": division.conference, "division": division.name, "future": "plays"}
        if club.code in changes.moving_on or not stays:
            initial["future"] = "moves-on" if stays else "retires"
        # A page that is out of date may list the teams in another order, and lack one that has been added since.
        prefix = f"new-{club.code}"
        if club.code in season.layout.teams:
            prefix = f"team{season.layout.teams.index(club.code)}"
        elif data is not None and f"{prefix}-future" not in data:
            data = {f"{prefix}-{name}": value for name, value in initial.items()}
        super().__init__(data, initial=initial, prefix=prefix, use_required_attribute=False)
        last = next((each for each in season.clubs if each.code == club.code), None)
        futures = {"plays": "Plays", "retires": "Retires from the league" if last else "Does not join after all"}
        if last and (real := next_real_team(last)):
            futures["moves-on"] = f"Moves on to the real {real.year} team ({real.club.record})"
        self.fields["future"].choices = list(futures.items())  # type: ignore[attr-defined]

    @property
    def entry(self) -> TypedTeam:
        data = self.cleaned_data
        conference = data["conference"] or SINGLE_TABLE
        club = replace(self.club, **{name: data[name] for name in LOOKS})
        return TypedTeam(club, None, conference, data["division"] or conference)


class ChangesForm(forms.Form):
    games = forms.IntegerField(label="Games each", help_text="0 makes a knockout.", min_value=0, max_value=GAME_LIMIT)
    playoff_teams = forms.IntegerField(
        label="Playoff teams", help_text="From each conference.", min_value=0, max_value=TEAM_LIMIT
    )
    add = NameField(
        label="Add a team",
        help_text="A real team, such as 1985 Bears, one of your own, or any new name, with a record if you like. "
        "It joins the smallest division. The name of a team that has retired brings it back.",
        max_length=100,
        required=False,
        widget=forms.TextInput({"list": "teams", "autocomplete": "off"}),
    )

    def __init__(self, data: Any, season: Season, *, former: Iterable[Club], find: Callable[[str], Club]) -> None:
        """`former` are the league's teams of earlier seasons, and `find` gives the real or own team of a name."""
        so_far = season.changes or LeagueChanges(clubs=season.clubs, layout=season.layout)
        super().__init__(data, initial={"games": so_far.layout.games, "playoff_teams": so_far.layout.playoff_teams})
        self._season, self._former, self._find = season, list(former), find
        self.layout = so_far.layout
        clubs = {club.code: club for club in (*season.clubs, *so_far.clubs)}
        order = dict.fromkeys((*so_far.layout.teams, *season.layout.teams))
        self.teams = [NextTeamForm(data, clubs[code], season, so_far) for code in order]
        self.changes: LeagueChanges | None = None  # once it is valid; None if the league stays as it is

    def clean(self) -> None:
        if sum(not team.is_valid() for team in self.teams):
            raise forms.ValidationError("Something is wrong with a team below. Nothing has been saved yet.")
        if self.errors:
            return
        playing = [team for team in self.teams if team.cleaned_data["future"] != "retires"]
        entries = [team.entry for team in playing]
        try:
            if self.cleaned_data["add"]:
                entries.append(self._added(entries))
            _check_teams(entries, self._season.clubs)
            layout = typed_layout(entries, self.cleaned_data["games"], self.cleaned_data["playoff_teams"])
        except InputError as error:
            raise forms.ValidationError(str(error)) from error
        moving_on = tuple(team.club.code for team in playing if team.cleaned_data["future"] == "moves-on")
        clubs = tuple(entry.club for entry in entries)
        if moving_on or set(clubs) != set(self._season.clubs) or _shape(layout) != _shape(self._season.layout):
            layout = replace(layout, by_record_alone=self._season.layout.by_record_alone)
            self.changes = LeagueChanges(clubs=clubs, layout=layout, moving_on=moving_on)

    def _added(self, entries: list[TypedTeam]) -> TypedTeam:
        present = [*self._season.clubs, *(entry.club for entry in entries)]
        club = read_team(self.cleaned_data["add"], self._find, others=present)
        year = self._season.year
        club = with_year(joining(club, present=present, former=self._former), year + 1 if year else None)
        homes = [(entry.conference, entry.division) for entry in entries] or [(SINGLE_TABLE, SINGLE_TABLE)]
        return TypedTeam(club, None, *min(homes, key=homes.count))


def _shape(layout: Layout) -> object:
    divisions = {(each.name, each.conference, frozenset(each.teams)) for each in layout.divisions}
    return divisions, layout.games, layout.playoff_teams


def _check_teams(entries: list[TypedTeam], before: Iterable[Club]) -> None:
    """Namesakes are refused unless the league had them already."""
    check_team_count(len(entries))
    old_titles = {club.code: club.title for club in before}
    titles = [entry.club.title.casefold() for entry in entries]
    conferences: dict[str, str] = {}
    for entry in entries:
        club = entry.club
        if titles.count(club.title.casefold()) > 1 and old_titles.get(club.code) != club.title:
            raise InputError(f"Two teams would be called {the(club.title)}. Give one of them another name.")
        if (other := conferences.setdefault(entry.division, entry.conference)) != entry.conference:
            raise InputError(
                f"{entry.division} would be in both {other} and {entry.conference}. "
                "Give all of its teams the same conference."
            )
