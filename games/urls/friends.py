from django.urls import path

from games.views.friends import challenges, joining, members, stop_notes, watching

urlpatterns = [
    path("challenge/", challenges.challenge, name="challenge"),
    path("join/<slug:link>/", joining.join, name="join"),
    path("games/<slug:pk>/invitation/", challenges.challenge_link, name="challenge-link"),
    path("games/<slug:pk>/rematch/", challenges.rematch, name="rematch"),
    path("games/<slug:pk>/live-link/", watching.game_link, name="game-live-link"),
    path("gambler/<slug:pk>/live-link/", watching.slate_link, name="slate-live-link"),
    path("live/<slug:link>/", watching.live_game, name="live-game"),
    path("live/card/<slug:link>/", watching.live_slate, name="live-slate"),
    path("leagues/<slug:pk>/live/<slug:fixture_id>/", watching.live_fixture, name="league-live"),
    path("shared/<slug:link>/live/<slug:fixture_id>/", watching.live_fixture, name="public-league-live"),
    path("leagues/<slug:pk>/managers/invite/", members.invite, name="league-invite"),
    path("leagues/<slug:pk>/managers/own-team/", members.choose_own_team, name="league-own-team"),
    path("leagues/<slug:pk>/managers/me/", members.save_member, name="league-member"),
    path("leagues/<slug:pk>/managers/remove/", members.remove_manager, name="league-remove-manager"),
    path("leagues/<slug:pk>/deadline/", members.save_deadline, name="league-deadline"),
    path("leagues/<slug:pk>/hand-over/", members.hand_over, name="league-hand-over"),
    path("leagues/<slug:pk>/leave/", members.leave, name="league-leave"),
    path("notes/stop/<slug:member_id>/<slug:key>/", stop_notes.stop_notes, name="stop-notes"),
]
