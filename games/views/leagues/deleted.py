"""A league that is deleted while one of its pages is being worked out."""

from django.http import Http404, HttpRequest, HttpResponse

from games.models import League
from hmf.errors import not_found
from hmf.handlers import Handler
from hmf.serving.logs import OUTAGES

_FIELDS = {"leagues/<slug:pk>/": ("pk", "pk"), "shared/<slug:link>/": ("public_link", "link")}


class ExplainDeletedLeagues:
    """A page reads its league in several queries and holds no lock, so the rest can vanish after the first.

    Whatever then goes wrong, the true answer is that the league is gone.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match = request.resolver_match
        if match is None or isinstance(exception, (Http404, *OUTAGES)):
            return None
        for start, (field, argument) in _FIELDS.items():
            if match.route.startswith(start) and not League.objects.filter(**{field: match.kwargs[argument]}).exists():
                return not_found(request, exception)
        return None
