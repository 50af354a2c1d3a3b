"""Every route, tried by the owner of one of everything, a guest, another member and nobody."""

from collections import Counter
from dataclasses import dataclass

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from msgspec.structs import replace

from games.selectors.leagues.lookup import latest_season
from hmf.accounts.identity import reset_link
from hmf.accounts.models import User
from hmf.limits import LIMITS
from tests.factories import UserFactory
from tests.site.belongings import give_everything, stored
from tests.site.people import HTMX, signed_in

OWNER = {"username": "zebulon", "email": "zebulon@example.com"}
STRANGERS = ("guest", "other member", "nobody")


@dataclass(frozen=True)
class Route:
    access: str
    arguments: tuple = ()  # keys of `World.keys`, or else the values themselves


def routes(access, names, *arguments):
    return dict.fromkeys(names.split(), Route(access, arguments))


LEAGUE_PAGES = """league league-print league-standings league-playoffs league-forecast league-reality league-leaders
    league-history league-records league-team league-rivalry league-standings-csv league-schedule-csv
    league-results-csv league-yearbook"""

# "open": for anyone, about their own things. "owner": a 404 for anyone else. "shared": read-only, by a secret link.
# "player": a 404 for nobody. "member": sends a guest or nobody to sign in.
ROUTES = {
    **routes("open", "home odds-setting finished-games unfinished-games quick-game new-game matchup teams new-team"),
    **routes("open", "help charts chaos favicon gambler build-card card-leagues leagues new-league new-knockout"),
    **routes("open", "new-league-preview files import-preview import-league import-teams import-ratings import-export"),
    **routes("open", "account sign-up sign-in sign-out forgot-password delete-account"),
    **routes("open", "chart", "scoring"),
    **routes("open", "file-template", "schedule"),
    **routes("open", "choose-password", "uid", "token"),
    **routes("player", "export-all"),
    **routes("member", "change-password change-email"),
    **routes("owner", "game game-odds delete-game", "GAME"),
    **routes("owner", "share-reel", "FINISHED"),
    **routes("owner", "edit-team delete-team", "TEAM"),
    **routes("owner", "slate delete-slate", "SLATE"),
    **routes("owner", "share-review", "FINISHED_SLATE"),
    **routes("owner", "slate-odds", "FINISHED_SLATE", 1),
    **routes("owner", "card-weeks", "SEASON"),
    **routes("owner", "league-of-game", "LEAGUE_GAME"),
    **routes("owner", LEAGUE_PAGES, "LEAGUE"),
    **routes("owner", "league-play league-watch league-finish league-score league-next export-league", "LEAGUE"),
    **routes("owner", "league-take-back league-take-back-week league-refresh league-share delete-league", "LEAGUE"),
    **routes("owner", "league-settings league-details league-ratings", "LEAGUE"),
    **routes("shared", "reel watch reel-odds take-over reel-picture reel-teaser reel-file", "REEL"),
    **routes("shared", "reel-text", "REEL", "txt"),
    **routes("shared", "review", "REVIEW"),
    **routes("shared", "review-odds", "REVIEW", 1),
    **routes("shared", " ".join(f"public-{name}" for name in LEAGUE_PAGES.split()), "PUBLIC_LEAGUE"),
}


class World:
    def __init__(self):
        self.owner = UserFactory(**OWNER)
        things = give_everything(self.owner)
        season = latest_season(things.league)
        self.private = {
            "GAME": things.game.pk,
            "FINISHED": things.finished.pk,
            "TEAM": things.team.pk,
            "SLATE": things.slate.pk,
            "FINISHED_SLATE": things.review.pk,
            "LEAGUE": things.league.pk,
            "SEASON": season.pk,
            "LEAGUE_GAME": self.owner.games.filter(kind="league").first().pk,
        }
        links = {"REEL": things.finished.reel_link, "REVIEW": things.review.review_link}
        self.keys = self.private | links | {"PUBLIC_LEAGUE": things.league.public_link}
        self.query = {"team": season.clubs[0].franchise, "against": season.clubs[1].franchise}
        fixture = season.fixtures.filter(how="").first().pk
        self.form = {"version": season.version, "season": 1, "week": 1, "fixture": fixture, "highlights": 1}
        self.users = {"owner": self.owner, "guest": UserFactory(kind="guest"), "other member": UserFactory()}

    def path(self, name):
        return reverse(name, args=[self.keys.get(key, key) for key in ROUTES[name].arguments])

    def client(self, who):
        return signed_in(self.users[who]) if who in self.users else Client()

    def ask(self, who, name):
        """A GET, a POST and htmx's POST, each undone afterwards. Routes that refuse the method are left out."""
        for method, data, headers in (("get", self.query, {}), ("post", self.form, {}), ("post", self.form, HTMX)):
            with transaction.atomic():
                response = getattr(self.client(who), method)(self.path(name), data, headers=headers)
                if response.status_code != 405:
                    yield response
                transaction.set_rollback(True)


@pytest.fixture
def world(db, hosted):
    return World()


def named(access):
    return [name for name, route in ROUTES.items() if route.access == access]


def names_in(resolver):
    for pattern in resolver.url_patterns:
        yield from names_in(pattern) if isinstance(pattern, URLResolver) else [pattern.name or str(pattern.pattern)]


def test_every_route_is_listed():
    assert Counter(names_in(get_resolver())) == Counter(list(ROUTES))


def expected(access, who):
    if (access == "owner" and who != "owner") or (access, who) == ("player", "nobody"):
        return {404}
    return {302} if access == "member" and who in ("guest", "nobody") else {200, 302, 422}


@pytest.mark.slow
@pytest.mark.parametrize("who", ["owner", *STRANGERS])
def test_who_may_do_what(world, who):
    before = stored()
    secrets = [*OWNER.values(), *world.private.values()]
    for name, route in ROUTES.items():
        statuses = set()
        for response in world.ask(who, name):
            statuses.add(response.status_code)
            assert "script-src 'self'" in response["Content-Security-Policy"].split("; "), name
            if who == "owner":
                continue
            shown = response.getvalue().decode(errors="replace") + str(response.headers)
            assert not [secret for secret in secrets if secret in shown and secret not in world.path(name)], name
            if response.request["REQUEST_METHOD"] == "POST":
                after = stored()
                assert all(row in after[model] for model, rows in before.items() for row in rows), name
        assert statuses, name
        assert statuses <= expected(route.access, who), name


def test_shared_pages_are_read_only_and_can_be_revalidated(world):
    client = Client()
    computed_on_request = ("take-over", "reel-odds", "review-odds", "reel-file")
    for name in set(named("shared")).difference(computed_on_request):
        page = client.get(world.path(name), world.query, follow=True)
        again = client.get(world.path(name), world.query, follow=True, headers={"If-None-Match": page["ETag"]})
        assert again.status_code == 304, name
        assert client.post(world.path(name)).status_code == 405, name
    assert User.objects.count() == len(world.users)


def test_a_withdrawn_link_opens_nothing(world):
    owner = world.client("owner")
    for name in ("share-reel", "share-review", "league-share"):
        owner.post(world.path(name), {"shared": "no", "public": "no"})
    for name in named("shared"):
        assert {response.status_code for response in world.ask("nobody", name)} == {404}, name


def test_every_form_needs_its_token(world):
    client = Client(enforce_csrf_checks=True)
    client.force_login(world.owner)
    assert {name for name in ROUTES if client.post(world.path(name), world.form).status_code != 403} == set()


def test_every_listed_limit_stops_its_route(world, monkeypatch):
    client = world.client("owner")
    for name, limit in LIMITS.items():
        monkeypatch.setitem(LIMITS, name, replace(limit, per_player=0))
        response = getattr(client, limit.method.lower())(world.path(name), {limit.field or "any": "1"})
        assert (response.status_code, response["Retry-After"]) == (429, "3600"), name


def test_a_local_site_has_no_account_pages(world, settings):
    paths = [path for path in map(world.path, ROUTES) if path.startswith("/account/")] + [reset_link(world.owner)]
    settings.HMF_URL = ""
    assert {ask(path).status_code for path in paths for ask in (Client().get, Client().post)} == {404}
