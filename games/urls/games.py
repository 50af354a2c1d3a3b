from django.urls import path

from games.views import help, home, teams
from games.views.game import play, setup
from games.views.reel import reels, show

urlpatterns = [
    path("", home.home, name="home"),
    path("odds/", home.odds_setting, name="odds-setting"),
    path("games/", home.game_list, {"finished": True}, name="finished-games"),
    path("games/unfinished/", home.game_list, {"finished": False}, name="unfinished-games"),
    path("games/quick/", setup.quick_game, name="quick-game"),
    path("games/new/", setup.new_game, name="new-game"),
    path("games/new/matchup/", setup.matchup, name="matchup"),
    path("games/<slug:pk>/", play.game_page, name="game"),
    path("games/<slug:pk>/odds/", play.game_odds, name="game-odds"),
    path("games/<slug:pk>/delete/", play.delete_game, name="delete-game"),
    path("games/<slug:pk>/share/", reels.share, name="share-reel"),
    path("reels/<slug:link>/", reels.reel, name="reel"),
    path("reels/<slug:link>/watch/", show.show, name="watch"),
    path("reels/<slug:link>/show/", show.show, name="show"),
    path("reels/<slug:link>/odds/", reels.reel_odds, name="reel-odds"),
    path("reels/<slug:link>/take-over/", reels.take_over, name="take-over"),
    path("reels/<slug:link>/picture.png", reels.picture, {"with_score": True}, name="reel-picture"),
    path("reels/<slug:link>/teaser.png", reels.picture, {"with_score": False}, name="reel-teaser"),
    path("reels/<slug:link>/reel.gif", show.gif, name="reel-gif"),
    path("reels/<slug:link>/reel.html", reels.as_file, name="reel-file"),
    path("reels/<slug:link>/reel.<slug:markup>", reels.as_text, name="reel-text"),
    path("teams/", teams.team_list, name="teams"),
    path("teams/new/", teams.new_team, name="new-team"),
    path("teams/<slug:pk>/", teams.edit_team, name="edit-team"),
    path("teams/<slug:pk>/roster/", teams.edit_roster, name="team-roster"),
    path("teams/<slug:pk>/delete/", teams.delete_team, name="delete-team"),
    path("help/", help.how_to_play, name="help"),
    path("help/charts/", help.chart_list, name="charts"),
    path("help/charts/<slug:key>/", help.chart_page, name="chart"),
]
