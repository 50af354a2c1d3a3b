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
from games.nfl.real_players import real_key, roster_of
from games.season.players.roster_lines import LINE_LIMIT, POSITIONS, ROLES, SCORING_ROLES, RosterLine, lines_of
from games.selectors.lineups import can_be_made_up
from games.telling.stored.roster import SHARE_LIMIT, Lineup, Role, Roster
from games.views.edits import Edit
from games.views.fields import NameField
from games.views.pasted_roster import PastedRoster


class LineForm(forms.Form):
    player = forms.CharField(widget=forms.HiddenInput, required=False)
    name = NameField(required=False)
    position = forms.ChoiceField(choices=[("", ""), *((each, each) for each in POSITIONS)], required=False)
    plays = forms.IntegerField(min_value=0, max_value=SHARE_LIMIT, required=False)
    scores = forms.IntegerField(min_value=0, max_value=SHARE_LIMIT, required=False)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        role, _, place = (self.prefix or "").partition("-")
        if role not in SCORING_ROLES:
            del self.fields["scores"]
        for name, field in self.fields.items():
            if not field.widget.is_hidden:
                field.widget.attrs["aria-label"] = f"{role.title()} {int(place) + 1}: {name}"


LineForms = forms.formset_factory(LineForm, extra=2, max_num=LINE_LIMIT + 2, absolute_max=LINE_LIMIT + 2)


class RosterForm:
    """A few lines for each role, and two blank ones. A line with no name is left out."""

    def __init__(self, data: QueryDict | None, roster: Roster) -> None:
        self.roles: dict[Role, Any] = {}
        every_line = lines_of(roster)
        for role in ROLES:
            lines = [line for line in every_line if line.role == role]
            initial = [{name: getattr(line, name) for name in LineForm.base_fields} for line in lines]
            self.roles[role] = LineForms(data, prefix=role, initial=None if data else initial)

    @property
    def sections(self) -> list[tuple[str, bool, Any]]:
        return [(ROLE_NAMES[role], role in SCORING_ROLES, lines) for role, lines in self.roles.items()]

    def lines(self) -> list[RosterLine]:
        if not all(lines.is_valid() for lines in self.roles.values()):
            raise InputError("Nothing was saved. Mend what is marked below.")
        return [
            RosterLine(role, **line)
            for role, lines in self.roles.items()
            for line in lines.cleaned_data
            if line.get("name")
        ]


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
        self.form = RosterForm(None, roster_of(self.lineup))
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
        self.form = RosterForm(request.POST, ())
        return partial(self._save_and_make_up if action == "make-up" else self.save, self.form.lines())

    def _save_and_make_up(self, lines: Sequence[RosterLine]) -> None:
        self.save(lines)
        self.make_up()

    def _read_paste(self, request: HttpRequest) -> PastedRoster:
        self.paste = PastedRoster(request, roster_of(self.lineup))
        self.paste.read()
        return self.paste
