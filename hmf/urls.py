from django.templatetags.static import static
from django.urls import include, path
from django.views.generic import RedirectView

from hmf import errors

urlpatterns = [
    path("", include("games.urls.games")),
    path("", include("games.urls.leagues")),
    path("", include("games.urls.gambler")),
    path("", include("games.urls.files")),
    path("", include("games.urls.friends")),
    path("account/", include("hmf.accounts.urls")),
    path("favicon.ico", RedirectView.as_view(url=static("icon.svg")), name="favicon"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
