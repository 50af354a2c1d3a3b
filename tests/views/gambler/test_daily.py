import json
import re
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from django.test import Client, RequestFactory
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from games.display.gambler.booths import booths_of
from games.engine.gambler.par import dice_among
from games.errors import InputError
from games.models import DailyCard, Game, Slate
from games.selectors.daily import Streak, ranked_scores, streak_among, streak_of
from games.selectors.gambler import games_of
from games.services import writing
from games.services.daily import start_daily
from games.views.gambler.daily import daily_result
from hmf.accounts.services import keep_guests_things
from tests.archive.world import exported, imported, play_slate
from tests.factories import UserFactory
from tests.site.people import signed_in
from tests.slate_factories import finish_at_once, last_on_offer
from tests.views.gambler.pages import HTMX, act
from tests.views.pages import text


@pytest.fixture(autouse=True)
def clock(db, hosted, monkeypatch):
    """Noon, so that no test meets midnight by chance. Call it to move on by some days."""
    now = [timezone.now().replace(hour=12)]

    def tick():
        now[0] += timedelta(milliseconds=1)
        return now[0]

    def move_on(days):
        now[0] += timedelta(days=days)

    monkeypatch.setattr(timezone, "now", tick)
    return move_on


@pytest.fixture
def finished():
    return finish_at_once(start_daily(owner=UserFactory()))


def patterns_under(resolver):
    for pattern in resolver.url_patterns:
        yield from patterns_under(pattern) if isinstance(pattern, URLResolver) else [pattern]


def shared_paths(slate):
    """Every route under a reel's or a review's link, so that a new one is tried without being listed."""
    links = {"reels": games_of(slate)[0].reel_link, "reviews": slate.review_link}
    paths = []
    for pattern in patterns_under(get_resolver()):
        route = str(pattern.pattern)
        if link := links.get(route.split("/")[0]):
            route = route.replace("<slug:link>", link).replace("<slug:markup>", "txt")
            paths.append("/" + re.sub(r"<int:\w+>", "1", route))
    assert len(paths) >= 11
    assert not [path for path in paths if "<" in path]
    return paths


@pytest.mark.slow
def test_everyone_has_the_same_games_dice_and_words_whatever_they_choose(finished):
    other = play_slate(start_daily(owner=UserFactory()))
    assert other.inputs != finished.inputs
    assert dice_among(other.inputs) == dice_among(finished.inputs) == DailyCard.objects.get().dice
    assert [game.story for game in games_of(other)] == [game.story for game in games_of(finished)]
    assert other.par == finished.par == finished.score


def test_the_card_does_not_follow_from_the_date(monkeypatch):
    cards = []
    for seed in (1, 2):
        monkeypatch.setattr(writing, "server_dice", lambda seed=seed: Random(seed))
        cards.append(start_daily(owner=UserFactory()).set_dice)
        Slate.objects.all().delete()
        DailyCard.objects.all().delete()
    assert cards[0] != cards[1]


def test_there_is_one_attempt_with_our_dice():
    client = Client()
    address = client.post(reverse("daily")).url
    slate = Slate.objects.get()
    refused = act(client, slate, "dice", dice="3 4")
    assert (refused.status_code, slate.inputs) == (422, ())
    assert "cannot take your own" in text(refused)
    assert 'name="dice"' not in text(refused) + text(client.get(f"{address}?own_dice"))
    assert client.post(reverse("delete-slate", args=[slate.pk])).status_code == 409
    assert client.post(reverse("daily")).url == address
    assert Slate.objects.count() == 1


def test_no_response_depends_on_dice_still_to_come_or_on_anothers_result(finished):
    """Every page, roll and export of a player part-way through is the same when all that is secret is changed."""
    slate = play_slate(start_daily(owner=UserFactory()), actions=6)
    client, rolled = signed_in(slate.owner), len(dice_among(slate.inputs))
    paths = [reverse(name) for name in ("home", "gambler", "daily", "finished-games", "unfinished-games", "export-all")]
    paths += [reverse(name, args=[slate.pk]) for name in ("slate", "slate-live-link", "slate-costs", "delete-slate")]
    paths += [reverse("slate-odds", args=[slate.pk, 1]), *shared_paths(finished)]

    def responses():
        answers = [browser.get(path) for path in paths for browser in (client, Client())]
        answers.append(client.post(slate.get_absolute_url(), {"version": 0}, headers=HTMX))
        return [
            (answer.status_code, answer.get("ETag"), re.sub(rb'value="\w{64}"', b"", answer.getvalue()))
            for answer in answers
        ]

    before = responses()
    others = slate.set_dice[:rolled] + ("12",) * 7
    DailyCard.objects.update(dice=others)
    Slate.objects.filter(pk=slate.pk).update(set_dice=others)
    Slate.objects.filter(pk=finished.pk).update(score=-40, par=-40, inputs=others)
    Game.objects.filter(owner=finished.owner).update(away_score=99, story=games_of(finished)[7].story)
    assert responses() == before
    assert slate.par is None


@pytest.mark.slow
def test_the_review_and_reels_are_closed_to_all_who_have_not_finished_the_card(finished):
    begun, importer = start_daily(owner=UserFactory()).owner, UserFactory()
    imported(importer, exported(finished.owner))
    names = [club.nickname for game in games_of(finished) for club in (game.away, game.home)]
    for client in (Client(), signed_in(UserFactory()), signed_in(begun), signed_in(importer)):
        for path in shared_paths(finished):
            answers = [client.get(path), client.head(path), client.get(path, headers={"If-None-Match": "*"} | HTMX)]
            answers.append(client.post(path, {"highlights": 3}))
            assert {answer.status_code for answer in answers} == {403, 405}, path
            assert not [name for name in names for answer in answers if name in text(answer)], path
    copy = importer.slates.get()
    assert Client().get(reverse("review", args=[copy.review_link])).status_code == 403
    assert Client().get(reverse("reel", args=[games_of(copy)[0].reel_link])).status_code == 403


@pytest.mark.slow
def test_they_open_to_another_finisher_privately_and_to_everyone_the_next_day(finished, clock):
    link = games_of(finished)[0].reel_link
    paths = [reverse("review", args=[finished.review_link])]
    paths += [reverse(name, args=[link]) for name in ("reel", "watch", "reel-picture")]
    rival = signed_in(finish_at_once(start_daily(owner=UserFactory()), last_on_offer).owner)
    for path in paths:
        page = rival.get(path)
        assert (page.status_code, "private" in page["Cache-Control"]) == (200, True), path
        assert b"Take over from here" not in page.content
        assert Client().get(path, headers={"If-None-Match": page["ETag"]}).status_code == 403
    rival.post(reverse("take-over", args=[link]), {"highlights": 3})
    assert not Game.objects.filter(kind="single").exists()
    clock(1)
    assert {Client().get(path).status_code for path in paths} == {200}
    rival.post(reverse("take-over", args=[link]), {"highlights": 3})
    assert Game.objects.filter(kind="single").exists()


def test_it_has_no_challenge_or_live_link_until_the_day_is_over(finished, clock):
    client = signed_in(finished.owner)

    def ask_for_both():
        answers = [
            client.post(reverse("offer-card", args=[finished.pk]), {"offered": "yes"}),
            client.post(reverse("slate-live-link", args=[finished.pk]), {"live": "yes"}),
        ]
        finished.refresh_from_db()
        return {answer.status_code for answer in answers}, bool(finished.challenge_link), bool(finished.live_link)

    assert ask_for_both() == ({409}, False, False)
    clock(1)
    assert ask_for_both() == ({302}, True, True)


def test_the_end_shows_the_days_scores_and_lines_that_name_no_team(finished, settings):
    other = finish_at_once(start_daily(owner=UserFactory()), last_on_offer)
    start_daily(owner=UserFactory())
    page = text(signed_in(other.owner).get(other.get_absolute_url()))
    assert other.score < finished.score
    assert "2nd of 2" in page
    lines = re.search(r'<pre class="to-share">(.*?)</pre>', page, re.DOTALL)[1].splitlines()
    assert lines[1] == f"{other.score} points, {other.par - other.score} short of par"
    assert list(lines[2]) == sorted(lines[2], key="★●○×".index)
    assert (len(lines), len(lines[2]), lines[3]) == (4, 8, "http://testserver/gambler/daily/")
    settings.HMF_URL = ""
    local = daily_result(RequestFactory().get("/"), other, booths_of(other, games_of(other)))
    assert local["to_share"].splitlines() == lines[:3]


def test_an_attempt_belongs_to_the_day_on_which_it_began(clock):
    late = start_daily(owner=UserFactory())
    clock(1)
    finish_at_once(late)
    assert ranked_scores(late.daily_id) == {late.score: 1}
    following = finish_at_once(start_daily(owner=late.owner))
    assert following.daily.dice != late.daily.dice
    assert streak_of(late.owner) == Streak(2, 2)


@pytest.mark.parametrize(
    ("days", "streak"), [((), (0, 0)), ((9, 10), (2, 2)), ((8, 9), (2, 2)), ((8,), (0, 1)), ((1, 2, 3, 10, 10), (1, 3))]
)
def test_streaks(days, streak):
    noons = [datetime(2026, 1, day, 12, tzinfo=UTC) for day in (*days, 10)]
    assert streak_among(noons[:-1], noons[-1]) == Streak(*streak)


def test_two_local_days_running_keep_a_streak_though_they_skip_a_card():
    zone = ZoneInfo("America/Los_Angeles")
    morning, next_evening = datetime(2026, 1, 5, 9, tzinfo=zone), datetime(2026, 1, 6, 19, tzinfo=zone)
    with timezone.override(zone):
        assert streak_among([morning, next_evening], next_evening) == Streak(2, 2)


def test_of_a_guests_and_a_members_attempts_only_the_earlier_stays_ranked():
    guest, member = UserFactory(kind="guest"), UserFactory()
    first = start_daily(owner=guest)
    start_daily(owner=member)
    keep_guests_things(guest=guest, member=member)
    assert (member.slates.count(), member.slates.get(ranked=True)) == (2, first)
    assert start_daily(owner=member) == first


@pytest.mark.slow
def test_an_imported_attempt_keeps_its_day_and_is_never_ranked(finished):
    other = UserFactory()
    imported(other, exported(finished.owner))
    copy = other.slates.get()
    assert (copy.day, copy.par, copy.ranked) == (finished.day, finished.par, False)
    assert "imported, so it is not ranked" in text(signed_in(other).get(copy.get_absolute_url()))
    finish_at_once(start_daily(owner=other))
    assert ranked_scores(finished.daily_id) == {finished.score: 1}


def test_an_attempt_imported_part_way_goes_on_with_fresh_dice():
    begun, other = play_slate(start_daily(owner=UserFactory()), actions=4), UserFactory()
    imported(other, exported(begun.owner))
    copy = other.slates.get()
    assert (copy.inputs, copy.set_dice) == (begun.inputs, ())
    assert "goes on with fresh ones" in text(signed_in(other).get(copy.get_absolute_url()))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"par": -1}, "Its par is not"),
        ({"day": "2999-01-01"}, "Its day is not"),
        ({"rival_backings": [{}]}, "does not have eight"),
        ({"ranked": True}, "unknown field"),
    ],
)
def test_a_doctored_file_is_refused(finished, change, cause):
    document = json.loads(exported(finished.owner))
    document["contents"][0].update(change)
    with pytest.raises(InputError, match=cause):
        imported(UserFactory(), document)
