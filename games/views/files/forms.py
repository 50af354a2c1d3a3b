"""The upload of a schedule or standings, and the choices made at its preview."""

from typing import Any

from django import forms

from games.display.files import Preview
from games.errors import InputError
from games.models.league import LEAGUE_NAME_LIMIT
from games.readers import Reading
from games.readers.plans import match_ratings
from games.views.fields import NameField
from games.views.leagues.forms import ScopeForm
from games.views.rules_form import Choice, RulesForm
from games.views.sent_file import SentFile

_SHEETS = forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"})


class UploadForm(forms.Form):
    file = forms.FileField(label="A CSV, TSV or xlsx file", required=False, allow_empty_file=True, widget=_SHEETS)
    text = forms.CharField(
        label="Or paste the table",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4, "placeholder": "week, away, home\n1, Packers, Bears", "spellcheck": "false"}),
    )
    year = forms.IntegerField(
        help_text="If the file does not say, or holds several seasons.", min_value=1, max_value=9999, required=False
    )
    ratings = forms.FileField(
        label="Ratings for a schedule (optional)",
        help_text="A file of standings, whose records rate the teams.",
        required=False,
        allow_empty_file=True,
        widget=_SHEETS,
    )
    preview: Preview
    sent: dict[str, SentFile]  # by field: those that got far enough to be corrected

    def clean(self) -> None:
        self.sent = {}
        if self.errors:
            return
        data = self.cleaned_data
        is_correction = "file-kept" in self.data
        if not is_correction and bool(data["file"]) == bool(data["text"].strip()):
            both = "Send a file or a pasted table, not both."
            raise forms.ValidationError(both if data["file"] else "Choose a file, or paste a table.")
        try:
            for name in ("file", "ratings"):
                field = "text" if name == "file" and not data["file"] else name
                if sent := SentFile.corrected(name, self.data) if is_correction else self._uploaded(name):
                    self.sent[name] = sent
            field = "file" if data["file"] or is_correction else "text"
            reading = self.sent["file"].read(data["year"])
            field = "ratings"
            ratings = _ratings_for(reading, self.sent["ratings"]) if "ratings" in self.sent else None
        except InputError as error:
            self.add_error(field, str(error))
        else:
            self.preview = Preview(reading, ratings)

    def _uploaded(self, name: str) -> SentFile | None:
        if file := self.cleaned_data[name]:
            return SentFile.uploaded(name, file)
        return SentFile(name, self.cleaned_data["text"].encode(errors="replace")) if name == "file" else None


class StartForm(RulesForm, ScopeForm):
    name = NameField(max_length=LEAGUE_NAME_LIMIT, label="League name")
    take_over_week = forms.TypedChoiceField(
        label="Take over from", help_text="The real results stand before it.", coerce=int, required=False
    )

    def __init__(self, data: Any, preview: Preview, choice: Choice | None = None) -> None:
        year = preview.reading.season
        super().__init__(data, initial={"name": f"{year} replay" if year else "My league", **(choice or {})})
        self.offer(preview.clubs)
        weeks = [("", "The start: play every game"), *preview.take_over_weeks]
        self.fields["take_over_week"].choices = weeks  # type: ignore[attr-defined]


def _ratings_for(schedule: Reading, sent: SentFile) -> Reading:
    """They may be of another year than the schedule, so its year is used only where they need one."""
    if not schedule.games:
        raise InputError("Ratings go with a schedule, and the first file is already standings.")
    try:
        ratings = sent.read(None)
    except InputError:
        if not schedule.season:
            raise
        ratings = sent.read(schedule.season)
    if not ratings.form.is_standings:
        raise InputError("This is a schedule. Ratings need the columns team, wins and losses.")
    if not match_ratings(ratings, list(schedule.teams.values())).records:
        raise InputError("None of this file's teams is in the schedule.")
    return ratings
