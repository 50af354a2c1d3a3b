from django.urls import path

from games.views.gambler import cards, challenges, daily, play, review, weeks
from games.views.game import chaos

urlpatterns = [
    path("gambler/", cards.front_page, name="gambler"),
    path("gambler/build/", cards.build_card, name="build-card"),
    path("gambler/daily/", daily.daily_page, name="daily"),
    path("gambler/challenges/<slug:link>/", challenges.challenge_page, name="card-challenge"),
    path("gambler/weeks/", weeks.league_list, name="card-leagues"),
    path("gambler/weeks/<slug:pk>/", weeks.week_list, name="card-weeks"),
    path("gambler/<slug:pk>/", play.slate_page, name="slate"),
    path("gambler/<slug:pk>/odds/<int:number>/", review.game_odds, name="slate-odds"),
    path("gambler/<slug:pk>/costs/", review.card_costs, name="slate-costs"),
    path("gambler/<slug:pk>/challenge/", challenges.offer, name="offer-card"),
    path("gambler/<slug:pk>/share/", review.share, name="share-review"),
    path("gambler/<slug:pk>/delete/", play.delete_slate, name="delete-slate"),
    path("reviews/<slug:link>/", review.review, name="review"),
    path("reviews/<slug:link>/odds/<int:number>/", review.game_odds, name="review-odds"),
    path("reviews/<slug:link>/costs/", review.card_costs, name="review-costs"),
    path("chaos/", chaos.chaos_page, name="chaos"),
]
