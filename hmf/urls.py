from django.urls import include, path

urlpatterns = [
    path("", include("games.urls.games")),
    path("", include("games.urls.leagues")),
    path("", include("games.urls.gambler")),
    path("", include("games.urls.files")),
]
