"""The upload of a schedule or standings, and the choices made at its preview."""

from typing import Any

import msgspec
from django import forms
from django.core import signing

from games.display.files import Preview
from games.errors import InputError
from games.models.league import LEAGUE_NAME_LIMIT
from games.season.file_plans import match_ratings
from games.season.readers import Reading, check_size, read_file
from games.views.fields import NameField
from games.views.leagues.forms import RulesForm, ScopeForm

_SHEETS = forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"})
_ROWS_SHOWN = 50
_SALT = "hmf.preview"


class Upload(msgspec.Struct, frozen=True):
    """What was read. It travels in the preview's page, signed, so that no server has to keep it."""

    reading: Reading
    ratings: Reading | None
    skipped: int  # in all: the readings keep only the first few

    def signed(self) -> str:
        return signing.dumps(msgspec.to_builtins(self), salt=_SALT, compress=True)

    @staticmethod
    def unsigned(text: str) -> "Upload":
        try:
            return msgspec.convert(signing.loads(text, salt=_SALT), Upload)
        except (signing.BadSignature, msgspec.ValidationError) as error:
            raise InputError("That preview is no longer valid, so nothing was saved. Send the file again.") from error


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
    upload: Upload

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        if bool(data["file"]) == bool(data["text"].strip()):
            both = "Send a file or a pasted table, not both."
            raise forms.ValidationError(both if data["file"] else "Choose a file, or paste a table.")
        field = "file" if data["file"] else "text"
        try:
            content = _content(data["file"]) if data["file"] else data["text"].encode(errors="replace")
            reading = read_file(content, season=data["year"])
            field = "ratings"
            ratings = _ratings_for(reading, _content(data["ratings"])) if data["ratings"] else None
        except InputError as error:
            self.add_error(field, str(error))
        else:
            self.upload = Upload(_trimmed(reading), ratings and _trimmed(ratings), len(reading.skipped))


class StartForm(RulesForm, ScopeForm):
    name = NameField(max_length=LEAGUE_NAME_LIMIT, label="League name")
    take_over_week = forms.TypedChoiceField(
        label="Take over from", help_text="The real results stand before it.", coerce=int, required=False
    )

    def __init__(self, data: Any, preview: Preview) -> None:
        year = preview.reading.season
        super().__init__(data, initial={"name": f"{year} replay" if year else "My league"})
        self.offer(preview.clubs)
        weeks = [("", "The start: play every game"), *preview.take_over_weeks]
        self.fields["take_over_week"].choices = weeks  # type: ignore[attr-defined]


def _content(file: Any) -> bytes:
    check_size(file.size)
    return bytes(file.read())


def _ratings_for(schedule: Reading, content: bytes) -> Reading:
    """They may be of another year than the schedule, so its year is used only where they need one."""
    if not schedule.games:
        raise InputError("Ratings go with a schedule, and the first file is already standings.")
    try:
        ratings = read_file(content)
    except InputError:
        if not schedule.season:
            raise
        ratings = read_file(content, season=schedule.season)
    if not ratings.form.is_standings:
        raise InputError("This is a schedule. Ratings need the columns team, wins and losses.")
    if not match_ratings(ratings, list(schedule.teams.values())).records:
        raise InputError("None of this file's teams is in the schedule.")
    return ratings


def _trimmed(reading: Reading) -> Reading:
    return msgspec.structs.replace(reading, skipped=reading.skipped[:_ROWS_SHOWN])
