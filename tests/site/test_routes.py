"""Every route, tried by the owner of one of everything, by the friends who play with them, and by strangers.

The owner is the commissioner of a league, and plays a challenge against the opponent and a league game against the
manager. The spectator has only links, as the strangers do, but has the pages ask for news as well.
"""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from games.selectors.leagues.lookup import latest_season
from games.services.card_challenges import set_challenge_open
from games.services.friends import members, watching
from games.services.leagues.week_mail import stop_key
from hmf.accounts.identity import reset_link
from hmf.accounts.models import User
from tests.factories import UserFactory
from tests.friend_factories import add_manager, fresh, invite, kick_off, make_challenge, next_fixture, play_out
from tests.league_factories import state_of
from tests.site.belongings import give_everything, stored
from tests.site.people import HTMX, signed_in
from tests.site.rates import declared_limits, lower_limit

OWNER = {"username": "zebulon", "email": "zebulon@example.com"}
MANAGERS = ("manager", "other manager")
EVERYONE = ("commissioner", *MANAGERS, "opponent", "removed manager", "spectator", "guest", "other member", "nobody")
ALTERS_GAMES = r'(UPDATE|DELETE FROM) "games_|INSERT INTO "games_.* ON CONFLICT'
NAME_IN_LEAGUE = "Coach Quillon"


@dataclass(frozen=True)
class Route:
    access: str
    arguments: tuple = ()  # keys of `World.keys`, or else the values themselves


def routes(access, names, *arguments):
    return dict.fromkeys(names.split(), Route(access, arguments))


LEAGUE_PAGES = """league league-print league-standings league-playoffs league-forecast league-reality league-leaders
    league-history league-records league-team league-rivalry league-standings-csv league-schedule-csv
    league-results-csv league-yearbook league-players league-player league-awards league-player-records league-rosters
    league-roster league-players-csv league-hall league-offseason league-trades
    league-awards-csv league-teams-csv league-post-chat league-rosters-csv league-records-csv
    league-post league-post-txt league-post-md league-post-bbcode league-week-picture league-week-show"""

# Every route needs one of these decisions. Whoever is not named gets a 404.
#   "open": anyone, about their own things.      "player": anyone who has started something.
#   "member": an account; others must sign in.   "owner": only the owner, who in a league is its commissioner.
#   "league": the commissioner and the managers.
#   "players": the owner of a game and whoever has a seat in it.   "challengers": those, but for a league's managers.
#   "shared": anyone with a secret link, read-only.                "live": the same, and it changes by the second.
#   "invitation": anyone with its link.
# A route that takes GAME or FINISHED is also tried on a challenge and on a game between managers.
ROUTES = {
    **routes("open", "home odds-setting finished-games unfinished-games quick-game new-game matchup teams new-team"),
    **routes("open", "help charts chaos favicon gambler build-card card-leagues leagues new-league new-knockout"),
    **routes("open", "new-league-preview files import-preview import-export"),
    **routes("open", "account sign-up sign-in sign-out forgot-password delete-account"),
    **routes("open", "chart", "scoring"),
    **routes("open", "choose-password", "uid", "token"),
    **routes("network", "network device-code"),
    **routes("network", "device-link", "secret"),
    **routes("player", "export-all"),
    **routes("member", "change-password change-email send-confirmation"),
    **routes("member", "confirm-email", "key"),
    **routes("invitation", "stop-notes", "gone", stop_key("gone")),
    **routes("open", "challenge"),
    **routes("invitation", "join", "INVITATION"),
    **routes("players", "game game-odds game-live-link challenge-link rematch", "GAME"),
    **routes("challengers", "delete-game", "GAME"),
    **routes("challengers", "share-reel", "FINISHED"),
    **routes("owner", "edit-team team-roster delete-team", "TEAM"),
    **routes("owner", "slate delete-slate slate-live-link", "SLATE"),
    **routes("owner", "share-review slate-costs offer-card", "FINISHED_SLATE"),
    **routes("open", "daily"),
    **routes("invitation", "card-challenge", "CARD_CHALLENGE"),
    **routes("owner", "slate-odds", "FINISHED_SLATE", 1),
    **routes("owner", "card-weeks", "SEASON"),
    **routes("league", "league-of-game", "LEAGUE_GAME"),
    **routes("league", LEAGUE_PAGES, "LEAGUE"),
    **routes("league", "league-watch league-members league-log league-member league-leave", "LEAGUE"),
    **routes("league", "league-edit-roster league-colours", "LEAGUE"),
    **routes("league", "league-take-turn league-propose-trade league-answer-trade", "LEAGUE"),
    **routes("owner", "league-changes league-open-offseason league-skip-turns league-finish-offseason", "LEAGUE"),
    **routes("owner", "league-fill-rosters league-notes", "LEAGUE"),
    **routes("league", "league-live", "LEAGUE", "FIXTURE"),
    **routes("owner", "league-invite league-own-team league-remove-manager league-hand-over league-deadline", "LEAGUE"),
    **routes("owner", "league-play league-finish league-score league-next export-league", "LEAGUE"),
    **routes("owner", "league-take-back league-take-back-week league-refresh league-share delete-league", "LEAGUE"),
    **routes("owner", "league-settings league-details league-ratings league-take-back-step league-restore", "LEAGUE"),
    **routes("shared", "reel show watch reel-odds take-over reel-picture reel-teaser reel-file", "REEL"),
    **routes("owner", "publish-league", "LEAGUE"),
    **routes("shared", "publish-reel", "REEL"),
    **routes("live", "live-game", "LIVE_GAME"),
    **routes("live", "live-slate", "LIVE_SLATE"),
    **routes("live", "public-league-live", "PUBLIC_LEAGUE", "FIXTURE"),
    **routes("shared", "reel-gif", "REEL"),
    **routes("shared", "reel-text", "REEL", "txt"),
    **routes("shared", "review review-costs", "REVIEW"),
    **routes("shared", "review-odds", "REVIEW", 1),
    **routes("shared", " ".join(f"public-{name}" for name in LEAGUE_PAGES.split()), "PUBLIC_LEAGUE"),
}

# The other games that a route is tried on, each with the friend who has a seat in it.
ALSO_TRIED_ON = {
    "GAME": {"CHALLENGE": "opponent", "LEAGUE_GAME": "manager"},
    "FINISHED": {"FINISHED_CHALLENGE": "opponent", "FINISHED_LEAGUE_GAME": "manager"},
}


class World:
    def __init__(self):
        self.owner = UserFactory(**OWNER)
        self.browsers = {}
        things = give_everything(self.owner)
        self.users = {
            who: UserFactory(username=f"account-of-{who}") for who in (*MANAGERS, "opponent", "removed manager")
        }
        self.users |= {"commissioner": self.owner, "guest": UserFactory(kind="guest"), "other member": UserFactory()}
        with_friends, links = self._make_friends(things)
        season = latest_season(things.league)
        self.private = with_friends | {
            "GAME": things.game.pk,
            "FINISHED": things.finished.pk,
            "TEAM": things.team.pk,
            "SLATE": things.slate.pk,
            "FINISHED_SLATE": things.review.pk,
            "LEAGUE": things.league.pk,
            "SEASON": season.pk,
        }
        links |= {"REEL": things.finished.reel_link, "REVIEW": things.review.review_link}
        set_challenge_open(owner=self.owner, slate=things.review, offered=True)
        things.review.refresh_from_db()
        links["CARD_CHALLENGE"] = things.review.challenge_link
        self.keys = self.private | links | {"PUBLIC_LEAGUE": things.league.public_link}
        self.query = {"team": season.clubs[0].franchise, "against": season.clubs[1].franchise}
        fixture = self.keys["FIXTURE"]
        self.form = {"version": season.version, "season": 1, "week": 1, "fixture": fixture, "highlights": 1}

    def _make_friends(self, things):
        """The manager's team was the removed manager's, and so were the seats in both of its games."""
        league, owner, users = things.league, self.owner, self.users
        removed = add_manager(league, "OTT", users["removed manager"])
        finished = play_out(kick_off(league, removed.player, next_fixture(league, "OTT")))
        fixture = next_fixture(league, "OTT")
        game = kick_off(league, removed.player, fixture)
        members.remove_manager(owner=owner, league_id=league.pk, member_id=removed.pk, replace=False)
        add_manager(league, "OTT", users["manager"], NAME_IN_LEAGUE)
        finished.seats.create(side=finished.scoresheet.coached.pop(), player=users["manager"])
        others = [code for code in state_of(league).clubs if not fixture.involves(code)]
        add_manager(league, others[0], users["other manager"])
        challenge = make_challenge(owner, users["opponent"])
        watching.set_game_live(player=owner, game=challenge, live=True)
        watching.set_slate_live(player=owner, slate=things.slate, live=True)
        private = {
            "CHALLENGE": challenge.pk,
            "FINISHED_CHALLENGE": play_out(make_challenge(owner, users["opponent"])).pk,
            "LEAGUE_GAME": game.pk,
            "FINISHED_LEAGUE_GAME": finished.pk,
            "INVITATION": invite(league, others[1]).link,
        }
        things.slate.refresh_from_db()
        links = {"LIVE_GAME": fresh(challenge).live_link, "LIVE_SLATE": things.slate.live_link, "FIXTURE": fixture.pk}
        return private, links

    def secrets_from(self, who):
        """What no page may show this person."""
        known = {
            "manager": ("LEAGUE", "SEASON", "LEAGUE_GAME", "FINISHED_LEAGUE_GAME"),
            "other manager": ("LEAGUE", "SEASON"),
            "opponent": ("CHALLENGE", "FINISHED_CHALLENGE"),
        }
        secrets = [user.username for other, user in self.users.items() if other != who and user.kind != "guest"]
        if who == "commissioner":
            return secrets
        secrets += [OWNER["email"], *(value for key, value in self.private.items() if key not in known.get(who, ()))]
        return secrets if who in MANAGERS else [*secrets, NAME_IN_LEAGUE]

    def path(self, name, route=None):
        return reverse(name, args=[self.keys.get(key, key) for key in (route or ROUTES[name]).arguments])

    def client(self, who):
        """A browser whose cookies are as they were at sign-in. One is made for each person, as that is slow."""
        if who not in self.browsers:
            client = signed_in(self.users[who]) if who in self.users else Client()
            self.browsers[who] = client, deepcopy(client.cookies)
        client, cookies = self.browsers[who]
        client.cookies = deepcopy(cookies)
        return client

    def ask(self, who, name, route=None):
        """A GET, a POST and htmx's POST, each undone afterwards. Routes that refuse the method are left out."""
        requests = [("get", self.query, {}), ("post", self.form, {}), ("post", self.form, HTMX)]
        if who in ("spectator", "removed manager"):
            requests.append(("get", self.query | {"since": "earlier"}, HTMX))
        for method, data, headers in requests:
            client = self.client(who)
            with transaction.atomic():
                with CaptureQueriesContext(connection) as queries:
                    response = getattr(client, method)(self.path(name, route), data, headers=headers)
                response.altered_rows = any(re.match(ALTERS_GAMES, query["sql"]) for query in queries)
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


def trials():
    """Each route's name, what it is tried on, and the friend who has a seat there."""
    for name, route in ROUTES.items():
        yield name, route, ""
        for key in route.arguments[:1]:
            for other, friend in ALSO_TRIED_ON.get(key, {}).items():
                yield name, Route(route.access, (other, *route.arguments[1:])), friend


def admitted(access, friend):
    """Who is let in to the owner's things. None for a route that is about nobody's in particular."""
    return {
        "owner": {"commissioner"},
        "league": {"commissioner", *MANAGERS},
        "players": {"commissioner", friend},
        "challengers": {"commissioner", friend} - {"manager"},
        "network": set(),  # only under `hmf serve --network`, which test_network.py tries
        **dict.fromkeys(("open", "player", "member", "shared", "live", "invitation")),
    }[access]


def expected(access, who, friend):
    let_in, has_no_account = admitted(access, friend), who in ("nobody", "spectator")
    if (let_in is not None and who not in let_in) or (access == "player" and has_no_account):
        return {404}
    if access == "invitation" and who == "commissioner":  # nobody takes up their own challenge
        return {200, 302, 409, 422}
    return {302} if access == "member" and (has_no_account or who == "guest") else {200, 302, 422}


@pytest.mark.slow
@pytest.mark.parametrize(  # the commissioner is let in nearly everywhere, and so sends every page's queries
    "who", [pytest.param(who, marks=pytest.mark.both_databases) if who == "commissioner" else who for who in EVERYONE]
)
def test_who_may_do_what(world, who):
    before, secrets = stored(), world.secrets_from(who)
    for name, route, friend in trials():
        statuses, path = set(), world.path(name, route)
        may_change = who == "commissioner" or who in (admitted(route.access, friend) or ()) or name == "join"
        for response in world.ask(who, name, route):
            statuses.add(response.status_code)
            assert "script-src 'self'" in response["Content-Security-Policy"].split("; "), name
            shown = response.getvalue().decode(errors="replace") + str(response.headers)
            has_joined = name == "join" and response.status_code == 302
            assert has_joined or not [secret for secret in secrets if secret in shown and secret not in path], name
            if response.altered_rows and not may_change:
                after = stored()
                assert all(row in after[model] for model, rows in before.items() for row in rows), name
        assert statuses, name
        assert statuses <= expected(route.access, who, friend), (name, route)


def test_every_route_has_a_known_decision():
    for route in ROUTES.values():
        is_for_some = admitted(route.access, "") is not None
        assert is_for_some or not {"GAME", "FINISHED", "LEAGUE", "SLATE"} & set(route.arguments), route


def test_shared_pages_are_read_only_and_can_be_revalidated(world):
    client = Client()
    computed_on_request = ("publish-reel", "take-over", "reel-odds", "review-odds", "review-costs", "reel-file")
    for name in set(named("shared")).difference(computed_on_request):
        page = client.get(world.path(name), world.query, follow=True)
        again = client.get(world.path(name), world.query, follow=True, headers={"If-None-Match": page["ETag"]})
        assert again.status_code == 304, name
        assert client.post(world.path(name)).status_code == 405, name
    assert User.objects.count() == len(world.users)


def test_a_withdrawn_link_opens_nothing(world):
    owner = world.client("commissioner")
    for name in ("share-reel", "share-review", "league-share", "slate-live-link"):
        owner.post(world.path(name), {"shared": "no", "public": "no", "live": "no"})
    owner.post(reverse("game-live-link", args=[world.keys["CHALLENGE"]]), {"live": "no"})
    for name in named("shared") + named("live"):
        assert {response.status_code for response in world.ask("nobody", name)} == {404}, name


def test_every_form_needs_its_token(world):
    client = Client(enforce_csrf_checks=True)
    client.force_login(world.owner)
    not_refused = {name for name in ROUTES if client.post(world.path(name), world.form).status_code != 403}
    assert not_refused == {"sign-in", "sign-up", "device-code"}  # these only send home one who is signed in already
    stranger = Client(enforce_csrf_checks=True)
    assert {stranger.post(world.path(name), world.form).status_code for name in not_refused} == {403}


def test_every_listed_limit_stops_its_route(world, monkeypatch):
    client = world.client("commissioner")
    for name, limit in declared_limits().items():
        lower_limit(monkeypatch, name, per_player=0)
        response = getattr(client, limit.method.lower())(world.path(name), {limit.field or "any": "1"})
        assert (response.status_code, response["Retry-After"]) == (429, "3600"), name


def test_a_local_site_has_no_account_pages(world, settings):
    paths = [path for path in map(world.path, ROUTES) if path.startswith("/account/")] + [reset_link(world.owner)]
    settings.HMF_URL = ""
    assert {ask(path).status_code for path in paths for ask in (Client().get, Client().post)} == {404}
