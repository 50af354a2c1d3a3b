"""A season's house rules and its teams' ratings, which can change until its first game."""

from typing import Any

from django import forms

from games.engine.club import POINTS_LIMIT, RECORD_LIMIT
from games.models import Season
from games.season.ratings import ScoredRecord, record_of
from games.season.standings import Record
from games.views.edits import Edit
from games.views.rules_form import RulesForm, controls_of
from games.views.team_form import BOTH_POINTS

_COUNTS = ("wins", "losses", "ties")
_POINTS = ("points_for", "points_against")


class RatingsForm(RulesForm):
    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data, initial=controls_of(season.rules))
        self.edit = Edit(data, season, lambda row: (row.number, row.rules, [record_of(club) for club in row.clubs]))
        self.clubs = sorted(season.clubs, key=lambda club: (club.nickname.casefold(), club.title))
        for place, club in enumerate(self.clubs):
            for name in (*_COUNTS, *_POINTS):
                self.fields[f"{name}-{place}"] = forms.IntegerField(
                    min_value=0,
                    max_value=RECORD_LIMIT if name in _COUNTS else POINTS_LIMIT,
                    required=name in _COUNTS,
                    initial=getattr(club, name),
                    widget=forms.NumberInput({"aria-label": f"{club.title}: {name.replace('_', ' ')}"}),
                )

    def fields_of(self, place: int) -> list[forms.BoundField]:
        return [self[f"{name}-{place}"] for name in (*_COUNTS, *_POINTS)]

    def clean(self) -> None:
        for place in range(len(self.clubs)):
            names = [f"{name}-{place}" for name in _POINTS]
            given = [name for name in names if self.data.get(name)]
            if len(given) == 1:
                self.add_error(given[0], BOTH_POINTS)

    @property
    def records(self) -> dict[str, Record]:
        return {club.code: self._record(place) for place, club in enumerate(self.clubs)}

    def _record(self, place: int) -> Record:
        wins, losses, ties, scored, allowed = (self.cleaned_data[field.name] for field in self.fields_of(place))
        if f"points_for-{place}" not in self.data:
            return Record(wins, losses, ties)
        return ScoredRecord(wins, losses, ties, scored, allowed, self.clubs[place].league_scoring)
