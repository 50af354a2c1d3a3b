from django.urls import path

from games.views.leagues import actions, history, settings, start, tables, weeks

# Each is served to the owner under its name, and at the public address as "public-NAME".
_PAGES = (
    ("", weeks.league_home, "league"),
    ("sheets/", weeks.print_week, "league-print"),
    ("standings/", tables.standings, "league-standings"),
    ("playoffs/", tables.playoffs, "league-playoffs"),
    ("forecast/", tables.forecast, "league-forecast"),
    ("reality/", tables.reality, "league-reality"),
    ("leaders/", tables.season_leaders, "league-leaders"),
    ("history/", history.history, "league-history"),
    ("records/", history.records, "league-records"),
    ("team/", history.team, "league-team"),
    ("rivalry/", history.rivalry, "league-rivalry"),
)

urlpatterns = [
    path("leagues/", start.leagues, name="leagues"),
    path("leagues/new/", start.own_league, name="new-league"),
    path("leagues/new/preview/", start.preview, name="new-league-preview"),
    path("leagues/new/knockout/", start.knockout, name="new-knockout"),
    *(path(f"leagues/<slug:pk>/{tail}", view, name=name) for tail, view, name in _PAGES),
    *(path(f"shared/<slug:link>/{tail}", view, name=f"public-{name}") for tail, view, name in _PAGES),
    path("leagues/<slug:pk>/play/", actions.play_on, name="league-play"),
    path("leagues/<slug:pk>/watch/", actions.watch, name="league-watch"),
    path("leagues/<slug:pk>/finish/", actions.finish, name="league-finish"),
    path("leagues/<slug:pk>/score/", actions.type_score, name="league-score"),
    path("leagues/<slug:pk>/take-back/", actions.take_back_game, name="league-take-back"),
    path("leagues/<slug:pk>/take-back-week/", actions.take_back_week, name="league-take-back-week"),
    path("leagues/<slug:pk>/next/", start.next_season, name="league-next"),
    path("leagues/<slug:pk>/settings/", settings.settings_page, name="league-settings"),
    path("leagues/<slug:pk>/settings/details/", settings.save_details, name="league-details"),
    path("leagues/<slug:pk>/settings/ratings/", settings.save_ratings, name="league-ratings"),
    path("leagues/<slug:pk>/share/", settings.share, name="league-share"),
    path("leagues/<slug:pk>/refresh/", settings.refresh, name="league-refresh"),
    path("leagues/<slug:pk>/delete/", settings.delete_league, name="delete-league"),
    path("games/<slug:pk>/league/", actions.league_of_game, name="league-of-game"),
]
