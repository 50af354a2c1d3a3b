from collections.abc import Iterator

from django.urls import URLPattern, path
from django.utils.module_loading import import_string

from games.views.leagues import colours, playing, posting, scores, settings, start
from games.views.leagues.dynasty import changes, next_season, offseason
from games.views.leagues.pages import PAGES
from games.views.leagues.players import roster_pages, trades


def _pages() -> Iterator[URLPattern]:
    for route, page in PAGES.items():
        view = import_string(f"games.views.{page.view}")
        yield path(f"leagues/<slug:pk>/{page.address}", view, page.arguments, name=route)
        if page.shown_to == "anyone":
            yield path(f"shared/<slug:link>/{page.address}", view, page.arguments, name=f"public-{route}")


urlpatterns = [
    path("leagues/", start.leagues, name="leagues"),
    path("leagues/new/", start.own_league, name="new-league"),
    path("leagues/new/preview/", start.preview, name="new-league-preview"),
    path("leagues/new/knockout/", start.knockout, name="new-knockout"),
    *_pages(),
    path("leagues/<slug:pk>/play/", playing.play_on, name="league-play"),
    path("leagues/<slug:pk>/watch/", playing.watch, name="league-watch"),
    path("leagues/<slug:pk>/finish/", playing.finish, name="league-finish"),
    path("leagues/<slug:pk>/score/", scores.week_scores, name="league-score"),
    path("leagues/<slug:pk>/take-back/", playing.take_back_game, name="league-take-back"),
    path("leagues/<slug:pk>/restore/", playing.restore, name="league-restore"),
    path("leagues/<slug:pk>/take-back-week/", playing.take_back_week, name="league-take-back-week"),
    path("leagues/<slug:pk>/take-back-step/", playing.take_back_stretch, name="league-take-back-step"),
    path("leagues/<slug:pk>/roster/edit/", roster_pages.edit_roster, name="league-edit-roster"),
    path("leagues/<slug:pk>/trades/propose/", trades.propose, name="league-propose-trade"),
    path("leagues/<slug:pk>/trades/answer/", trades.answer, name="league-answer-trade"),
    path("leagues/<slug:pk>/rosters/fill/", roster_pages.fill_rosters, name="league-fill-rosters"),
    path("leagues/<slug:pk>/colours/", colours.edit_colours, name="league-colours"),
    path("leagues/<slug:pk>/notes/", posting.save_notes, name="league-notes"),
    path("leagues/<slug:pk>/next/", next_season.next_season, name="league-next"),
    path("leagues/<slug:pk>/next/changes/", changes.change_league, name="league-changes"),
    path("leagues/<slug:pk>/offseason/open/", offseason.open_offseason, name="league-open-offseason"),
    path("leagues/<slug:pk>/offseason/turn/", offseason.take_turn, name="league-take-turn"),
    path("leagues/<slug:pk>/offseason/skip/", offseason.skip_turns, name="league-skip-turns"),
    path("leagues/<slug:pk>/offseason/finish/", offseason.finish_offseason, name="league-finish-offseason"),
    path("leagues/<slug:pk>/settings/details/", settings.save_details, name="league-details"),
    path("leagues/<slug:pk>/settings/ratings/", settings.save_ratings, name="league-ratings"),
    path("leagues/<slug:pk>/share/", settings.share, name="league-share"),
    path("leagues/<slug:pk>/refresh/", settings.refresh, name="league-refresh"),
    path("leagues/<slug:pk>/delete/", settings.delete_league, name="delete-league"),
    path("games/<slug:pk>/league/", playing.league_of_game, name="league-of-game"),
]
