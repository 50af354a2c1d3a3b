"""A week to pass on: as a forum post with the commissioner's notes, as a picture and as a show."""

import re
import unicodedata
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.archive.format import NOTE_LIMIT
from games.display.leagues.fixtures import week_cards
from games.display.leagues.navigation import Tab
from games.display.leagues.post import Links, WeekPost, label_if_needed
from games.display.leagues.week_picture import week_picture
from games.display.leagues.week_show import week_scenes
from games.display.markups import MARKUPS
from games.models import Season
from games.selectors.leagues.weeks import open_reels, week_note
from games.services.leagues.notes import set_week_note
from games.views.edits import Edit
from games.views.fields import TOO_LONG
from games.views.leagues.actions import LeagueAction, league_action
from games.views.leagues.visit import Visit, league_page
from games.views.leagues.weeks import known_week, week_asked_for
from games.views.shortcuts import whole_number
from hmf.shortcuts import UNPROCESSABLE

_PLAIN_TEXT = "text/plain; charset=utf-8"


class NoteField(forms.CharField):
    """Paragraphs of a player's own text."""

    widget = forms.Textarea({"rows": 6})

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NOTE_LIMIT, required=False, error_messages={"max_length": TOO_LONG}, **options)
        self.widget.attrs.pop("maxlength", None)  # a browser would cut pasted text short without a word

    def to_python(self, value: Any) -> str:
        text = "\n".join((super().to_python(value) or "").splitlines())
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in re.sub(r"[\n\t]", "", text)):
            raise forms.ValidationError("Notes cannot hold control characters.")
        return text


class NoteForm(forms.Form):
    notes = NoteField(
        label="Your notes",
        help_text="They open the post. They also stand on the week's page, for all who can see the league or its "
        "published pages.",
    )

    def __init__(self, data: Any, season: Season, week: int) -> None:
        self.edit = Edit(data, season, lambda row: week_note(row, week))
        super().__init__(data, initial={"notes": week_note(season, week)})

    @property
    def text(self) -> str:
        """The notes on the screen, whether they are saved or not."""
        return str(self.cleaned_data["notes"] if self.is_valid() else self.initial["notes"])


@league_page
def post_page(visit: Visit) -> HttpResponse:
    week = week_asked_for(visit)
    return _post_page(visit, week, visit.request.GET.get("as", ""), NoteForm(None, visit.season, week))


@league_page
def post_text(visit: Visit, markup: str) -> HttpResponse:
    week = week_asked_for(visit)
    return HttpResponse(_post(visit, week, markup, week_note(visit.season, week)), content_type=_PLAIN_TEXT)


@league_page
def picture(visit: Visit) -> HttpResponse:
    week = week_asked_for(visit)
    when = " · ".join([*label_if_needed(visit.season), visit.state.week_name(week)])
    drawn = week_picture(visit.league.name, when, week_cards(visit.state, visit.teams, week))
    return HttpResponse(drawn, content_type="image/png")


@league_page
def show(visit: Visit) -> HttpResponse:
    week = week_asked_for(visit)
    name = visit.state.week_name(week)
    context: dict[str, Any] = {"week_name": name, "back": visit.url("league", week=week)}
    if reels := {game.pk: game for game in open_reels(visit.season, week)}:
        cards = week_cards(visit.state, visit.teams, week)
        occasion = ", ".join([visit.league.name, *label_if_needed(visit.season)])
        context["scenes"] = week_scenes(name, occasion, cards, reels)
    return visit.render("week_show.html", "league", context)


@league_action
def save_notes(action: LeagueAction) -> HttpResponse:
    """The post's other buttons send the notes too, to use them unsaved: `show` in another markup, or as `text`."""
    sent = action.request.POST
    visit = Visit(action.request, action.league, number=whole_number(sent.get("season"), 0))
    week = known_week(visit, action.week)
    form, markup = NoteForm(sent, visit.season, week), _known_markup(sent.get("as", ""))
    if week != action.week:
        form.add_error("notes", "That week is no longer on the schedule. To put these notes on this one, save again.")
    if not form.is_valid():
        return _post_page(visit, week, markup, form, UNPROCESSABLE)
    if "text" in sent:
        return HttpResponse(_post(visit, week, markup, form.text), content_type=_PLAIN_TEXT)
    if "show" in sent and form.has_changed():
        return _post_page(visit, week, sent.get("show", ""), form)
    if "show" in sent:
        return redirect(_post_url(visit, week, _known_markup(sent.get("show", ""))))
    if not form.edit.save(lambda: set_week_note(owner=action.owner, season=visit.season, week=week, text=form.text)):
        return _post_page(visit, week, markup, form, UNPROCESSABLE)
    messages.success(action.request, "Your notes are saved.")
    return redirect(_post_url(visit, week, markup))


def _post_page(visit: Visit, week: int, markup: str, form: NoteForm, status: int = 200) -> HttpResponse:
    markup = _known_markup(markup)
    context = {
        "week": week,
        "week_name": visit.state.week_name(week),
        "markup": markup,
        "markups": [Tab(each.name, _post_url(visit, week, key), key == markup) for key, each in MARKUPS.items()],
        "markup_names": {key: each.name for key, each in MARKUPS.items()},
        "saved_at": _post_url(visit, week, markup),
        "post": _post(visit, week, markup, form.text),
        "text_url": visit.url(f"league-post-{markup}", week=week),
        "picture_url": visit.url("league-week-picture", week=week),
        "back": visit.url("league", week=week),
        "form": form,
    }
    return visit.render("post.html", "league", context, status)


def _post(visit: Visit, week: int, markup: str, notes: str) -> str:
    post = WeekPost(visit.state, visit.teams, week)
    return post.text(markup, notes, _links(visit, week))


def _links(visit: Visit, week: int) -> Links:
    """A local site has none that a forum could open, and a private league has only its reels'."""
    if not settings.HMF_URL:
        return Links("", lambda link: "")
    week_address = ""
    if public_link := visit.league.public_link:
        query = {"season": visit.season.number, "week": week}
        week_address = settings.HMF_URL + reverse("public-league", args=[public_link], query=query)
    return Links(week_address, lambda link: settings.HMF_URL + reverse("reel", args=[link]))


def _known_markup(key: str) -> str:
    return key if key in MARKUPS else next(iter(MARKUPS))


def _post_url(visit: Visit, week: int, markup: str) -> str:
    return visit.url("league-post", week=week, **{"as": markup})
