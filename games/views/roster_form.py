"""The roster editor, which serves a team of one's own and a team in a league alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, QueryDict

from games.display.depth_chart import ROLE_NAMES, borrowed_note
from games.engine.club import Club
from games.errors import InputError
from games.nfl.careers import with_ratings
from games.nfl.real_players import real_key, roster_of
from games.season.players.roster_lines import LINE_LIMIT, POSITIONS, ROLES, SCORING_ROLES, RosterLine, lines_of
from games.season.players.worth import STARS, age_of, job_of, stars_for, worth_of
from games.selectors.lineups import can_be_made_up
from games.telling.stored.roster import OLDEST, SHARE_LIMIT, YOUNGEST, Lineup, Player, Role, Roster
from games.views.edits import Edit
from games.views.fields import NameField
from games.views.pasted_roster import PastedRoster


class LineForm(forms.Form):
    player = forms.CharField(widget=forms.HiddenInput, required=False)
    name = NameField(required=False)
    position = forms.ChoiceField(choices=[("", ""), *((each, each) for each in POSITIONS)], required=False)
    plays = forms.IntegerField(min_value=0, max_value=SHARE_LIMIT, required=False)
    scores = forms.IntegerField(min_value=0, max_value=SHARE_LIMIT, required=False)


class RatingForm(forms.Form):
    age = forms.IntegerField(min_value=YOUNGEST, max_value=OLDEST, required=False)
    stars = forms.IntegerField(min_value=1, max_value=STARS, required=False)


LineForms = forms.formset_factory(LineForm, max_num=LINE_LIMIT + 2, absolute_max=LINE_LIMIT + 2)
_BLANK_LINES = 2


class RosterForm:
    """A few lines for each role, and two blank ones. A line with no name is left out.

    Its template writes the inputs itself, since hundreds of widgets take too long to draw.
    """

    positions = POSITIONS
    limits = (SHARE_LIMIT, YOUNGEST, OLDEST, STARS)

    def __init__(self, data: QueryDict | None, roster: Roster) -> None:
        self._roster = roster
        self._players = [player for player in roster if job_of(player) != "coach"]
        self._roles = {role: LineForms(data, prefix=role) for role in ROLES} if data else {}
        self._ratings = {each.id: RatingForm(data, prefix=f"rating-{each.id}") for each in self._players if data}

    @property
    def sections(self) -> list[tuple[Role, str, bool, list[Any]]]:
        sections, lines = [], lines_of(self._roster)
        for role in ROLES:
            rows: list[Any] = [*(line for line in lines if line.role == role), *[{}] * _BLANK_LINES]
            if self._roles:
                rows = [_as_typed(form) for form in self._roles[role]]
            sections.append((role, ROLE_NAMES[role], role in SCORING_ROLES, rows))
        return sections

    @property
    def ratings(self) -> list[tuple[Player, bool, dict[str, Any]]]:
        """Each player, with whether his job has stars."""
        rows = []
        for player in self._players:
            stars = stars_for(worth_of(player), job_of(player))
            row = _as_typed(self._ratings[player.id]) if self._ratings else {"age": age_of(player), "stars": stars}
            rows.append((player, bool(stars), row))
        return rows

    @property
    def has_a_bad_rating(self) -> bool:
        return not all(form.is_valid() for form in self._ratings.values())

    def lines(self) -> list[RosterLine]:
        if self.has_a_bad_rating or not all(lines.is_valid() for lines in self._roles.values()):
            raise InputError("Nothing was saved. Mend what is marked below.")
        ratings = {player: form.cleaned_data for player, form in self._ratings.items()}
        return [
            RosterLine(role, **line, **ratings.get(line["player"], {}))
            for role, lines in self._roles.items()
            for line in lines.cleaned_data
            if line.get("name")
        ]


def _as_typed(form: forms.BaseForm) -> dict[str, Any]:
    errors = [error for errors in form.errors.values() for error in errors]
    return {name: form[name].data for name in form.fields} | {"errors": errors}


@dataclass
class RosterEditor:
    """One team's roster, and the services that change it."""

    club: Club
    lineup: Lineup
    edit: Edit
    save: Callable[[Sequence[RosterLine]], None]
    make_up: Callable[[], None]
    use_real: Callable[[], None]

    def __post_init__(self) -> None:
        self._roster = tuple(with_ratings(player, self.club.season) for player in roster_of(self.lineup))
        self.form = RosterForm(None, self._roster)
        self.paste: PastedRoster | None = None
        self.problems: dict[str, str] = {}  # by the action that was refused

    @property
    def can_be_made_up(self) -> bool:
        return can_be_made_up(self.club, self.lineup)

    @property
    def can_use_real(self) -> bool:
        return bool(real_key(self.club)) and self.lineup.real != real_key(self.club)

    @property
    def was_refused(self) -> bool:
        return bool(self.problems) or self.edit.is_stale

    @property
    def borrowed(self) -> str:
        return borrowed_note(self.club, self.lineup)

    def act(self, request: HttpRequest) -> bool:
        """Whether what was posted has been saved. If not, the editor holds what was typed, and any reason."""
        try:
            change = self._change_asked_for(request)
            if change is None or not self.edit.save(change):
                return False
        except InputError as error:
            self.problems["paste" if self.paste else "save"] = str(error)
            return False
        messages.success(request, "The roster is saved. It counts from the team's next game.")
        return True

    def _change_asked_for(self, request: HttpRequest) -> Callable[[], None] | None:
        """None for a paste that is only to be previewed."""
        action = request.POST.get("action")
        if action == "paste":
            self._read_paste(request)
            return None
        if action == "use-paste":
            return partial(self.save, self._read_paste(request).lines())
        if action == "real":
            return self.use_real
        self.form = RosterForm(request.POST, self._roster)
        return partial(self._save_and_make_up if action == "make-up" else self.save, self.form.lines())

    def _save_and_make_up(self, lines: Sequence[RosterLine]) -> None:
        self.save(lines)
        self.make_up()

    def _read_paste(self, request: HttpRequest) -> PastedRoster:
        self.paste = PastedRoster(request, roster_of(self.lineup))
        self.paste.read()
        return self.paste
