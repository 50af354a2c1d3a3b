"""A league that is deleted while one of its pages is being worked out."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.selectors.leagues.lookup import league_exists
from hmf.errors import not_found
from hmf.serving.logs import OUTAGES

_OF_A_LEAGUE = ("leagues/<slug:pk>/", "shared/<slug:link>/")


class ExplainDeletedLeagues(MiddlewareMixin):
    """A page reads its league in several queries and holds no lock, so the rest can vanish after the first.

    Whatever then goes wrong, the true answer is that the league is gone.
    """

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match = request.resolver_match
        if match is None or not match.route.startswith(_OF_A_LEAGUE) or isinstance(exception, (Http404, *OUTAGES)):
            return None
        if league_exists(pk=match.kwargs.get("pk", ""), link=match.kwargs.get("link", "")):
            return None
        return not_found(request, exception)
