from django.urls import path

from games.display.texts import MARKUPS
from games.views.leagues import colours, franchises, history, playing, posting, scores, settings, start, tables, weeks
from games.views.leagues.dynasty import changes, next_season, offseason
from games.views.leagues.players import hall, player_leaders, player_pages, roster_pages

# Each is served to the owner under its name, and at the public address as "public-NAME".
_PAGES = (
    ("", weeks.league_home, "league"),
    ("sheets/", weeks.print_week, "league-print"),
    ("post/", posting.post_page, "league-post"),
    *((f"post.{key}", posting.post_text(key), f"league-post-{key}") for key in MARKUPS),
    ("week.png", posting.picture, "league-week-picture"),
    ("show/", posting.show, "league-week-show"),
    ("standings/", tables.standings, "league-standings"),
    ("playoffs/", tables.playoffs, "league-playoffs"),
    ("forecast/", tables.forecast, "league-forecast"),
    ("reality/", tables.reality, "league-reality"),
    ("leaders/", tables.season_leaders, "league-leaders"),
    ("players/", player_leaders.leaders, "league-players"),
    ("player/", player_pages.player, "league-player"),
    ("awards/", player_pages.awards, "league-awards"),
    ("player-records/", player_pages.records, "league-player-records"),
    ("rosters/", roster_pages.rosters, "league-rosters"),
    ("roster/", roster_pages.roster, "league-roster"),
    ("history/", history.history, "league-history"),
    ("records/", history.records, "league-records"),
    ("hall-of-fame/", hall.hall_of_fame, "league-hall"),
    ("offseason/", offseason.offseason_page, "league-offseason"),
    ("team/", franchises.team, "league-team"),
    ("rivalry/", franchises.rivalry, "league-rivalry"),
)

urlpatterns = [
    path("leagues/", start.leagues, name="leagues"),
    path("leagues/new/", start.own_league, name="new-league"),
    path("leagues/new/preview/", start.preview, name="new-league-preview"),
    path("leagues/new/knockout/", start.knockout, name="new-knockout"),
    *(path(f"leagues/<slug:pk>/{tail}", view, name=name) for tail, view, name in _PAGES),
    *(path(f"shared/<slug:link>/{tail}", view, name=f"public-{name}") for tail, view, name in _PAGES),
    path("leagues/<slug:pk>/play/", playing.play_on, name="league-play"),
    path("leagues/<slug:pk>/watch/", playing.watch, name="league-watch"),
    path("leagues/<slug:pk>/finish/", playing.finish, name="league-finish"),
    path("leagues/<slug:pk>/score/", scores.week_scores, name="league-score"),
    path("leagues/<slug:pk>/take-back/", playing.take_back_game, name="league-take-back"),
    path("leagues/<slug:pk>/take-back-week/", playing.take_back_week, name="league-take-back-week"),
    path("leagues/<slug:pk>/take-back-step/", playing.take_back_stretch, name="league-take-back-step"),
    path("leagues/<slug:pk>/roster/edit/", roster_pages.edit_roster, name="league-edit-roster"),
    path("leagues/<slug:pk>/roster/move/", roster_pages.move_player, name="league-move-player"),
    path("leagues/<slug:pk>/rosters/fill/", roster_pages.fill_rosters, name="league-fill-rosters"),
    path("leagues/<slug:pk>/colours/", colours.edit_colours, name="league-colours"),
    path("leagues/<slug:pk>/notes/", posting.save_notes, name="league-notes"),
    path("leagues/<slug:pk>/next/", next_season.next_season, name="league-next"),
    path("leagues/<slug:pk>/next/changes/", changes.change_league, name="league-changes"),
    path("leagues/<slug:pk>/offseason/open/", offseason.open_offseason, name="league-open-offseason"),
    path("leagues/<slug:pk>/offseason/choose/", offseason.choose, name="league-choose"),
    path("leagues/<slug:pk>/offseason/draft/", offseason.hold_draft, name="league-hold-draft"),
    path("leagues/<slug:pk>/settings/", settings.settings_page, name="league-settings"),
    path("leagues/<slug:pk>/settings/details/", settings.save_details, name="league-details"),
    path("leagues/<slug:pk>/settings/ratings/", settings.save_ratings, name="league-ratings"),
    path("leagues/<slug:pk>/share/", settings.share, name="league-share"),
    path("leagues/<slug:pk>/refresh/", settings.refresh, name="league-refresh"),
    path("leagues/<slug:pk>/delete/", settings.delete_league, name="delete-league"),
    path("games/<slug:pk>/league/", playing.league_of_game, name="league-of-game"),
]
