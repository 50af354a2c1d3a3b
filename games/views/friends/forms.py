"""What a league's members fill in."""

from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone

from games.models.friends import MEMBER_NAME_LIMIT
from games.views.fields import NameField

MOST_DAYS = 60


class JoinForm(forms.Form):
    name = NameField(
        max_length=MEMBER_NAME_LIMIT,
        required=False,
        label="Your name in this league",
        help_text="Only the league's members see it. Without one, you go by your team.",
    )


class MemberForm(JoinForm):
    wants_mail = forms.BooleanField(label="Email me when a week opens", required=False)


class DeadlineForm(forms.Form):
    deadline = forms.DateTimeField(
        label="This week's deadline",
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
        error_messages={"invalid": "Give a date and a time, as in 2030-09-08 18:00."},
    )
    days_per_week = forms.IntegerField(
        label="Days for each later week",
        help_text="Counted from when a week opens, to this deadline's time of day. "
        "Leave it empty to set each deadline yourself.",
        required=False,
        min_value=1,
        max_value=MOST_DAYS,
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["deadline"].help_text = f"In the time zone {timezone.get_current_timezone_name()}."

    def clean_deadline(self) -> Any:
        deadline = self.cleaned_data["deadline"]
        if deadline and not 2000 < deadline.year < 9000:
            raise forms.ValidationError("Check the year.")
        if deadline and deadline - timezone.now() > timedelta(days=MOST_DAYS):
            raise forms.ValidationError(f"A deadline can be at most {MOST_DAYS} days away.")
        return deadline
