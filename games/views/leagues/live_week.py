"""What keeps a league's week up to date while others play: live scores, and who has still to play."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from games.display.leagues.fixtures import Card
from games.display.leagues.live_scores import live_score
from games.display.leagues.members import still_to_play
from games.selectors.friends import games_in_progress
from games.selectors.news import league_news_shown
from games.views.leagues.visit import Visit
from games.views.polling import is_poll, poll_address, stamp

_WHOLE_PAGE = {"HX-Retarget": "main", "HX-Reselect": "main > *"}


class LiveWeek:
    """A poll is answered with the scores alone, unless the league itself has changed."""

    def __init__(self, visit: Visit) -> None:
        self.visit, request = visit, visit.request
        is_live = visit.is_latest and not visit.published
        games = games_in_progress(visit.season) if is_live else {}
        self._scores = {fixture_id: live_score(game) for fixture_id, game in games.items()}
        news = league_news_shown(visit.league, games.values())
        league_stamp = stamp(request, news[:-1])
        self.only_scores_changed = is_poll(request) and request.GET.get("league") == league_stamp
        others_play = visit.public or visit.role.member is not None
        self._poll = poll_address(request, news, league=league_stamp) if others_play and is_live else ""

    def shown(self, card: Card) -> Card:
        visit, fixture = self.visit, card.fixture
        may_kick_off = visit.is_latest and not fixture.played and visit.role.may_kick_off(fixture, visit.state.week)
        card = replace(card, may_kick_off=may_kick_off)
        if fixture.played or fixture.pk not in self._scores:
            return card
        live = self._scores[fixture.pk]
        away, home = (replace(side, score=points) for side, points in zip(card.sides, live.score, strict=True))
        return replace(card, sides=(away, home), live_status=live.status)

    def scores(self) -> HttpResponse:
        context = {"scores": self._scores, "poll": self._poll}
        return render(self.visit.request, "leagues/members/live_scores.html", context)

    def page(self, context: dict[str, Any]) -> HttpResponse:
        visit = self.visit
        waiting = still_to_play(visit.state, visit.teams, visit.role.managers)
        response = visit.render("week.html", "league", context | {"poll": self._poll, "still_to_play": waiting})
        if is_poll(visit.request):
            for name, value in _WHOLE_PAGE.items():
                response[name] = value
        return response
