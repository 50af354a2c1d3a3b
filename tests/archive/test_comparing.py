"""An import skips what is the same as ours or an earlier state of it, takes a later one, and otherwise keeps both."""

import re

import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.access import STAND_IN
from games.errors import InputError
from games.models import Game, League, Slate, Team
from games.services.games import set_reel_shared
from games.services.leagues.manage import rename_and_follow, set_league_public
from games.services.teams import save_team
from games.services.transfer.imports import keep_teams
from hmf.accounts.models import User
from tests.archive.world import OTTERS, all_links, empty_the_site, exported, imported, play_slate
from tests.factories import ClubFactory, UserFactory
from tests.league_factories import acting_on, play, roll, state_of


def roll_in_the_league(_player):
    roll(Game.objects.get(kind="league", finished_at=None), "highlight")


def rename_the_league(_player):
    rename_and_follow(**acting_on(League.objects.get()), name="Lake League", team="OTT")


def follow_another_team(_player):
    rename_and_follow(**acting_on(League.objects.get()), name="River League", team="HER")


def save_without_a_change(_player):
    rename_and_follow(**acting_on(League.objects.get()), name="River League", team="OTT")


def edit_the_team(player):
    save_team(owner=player, club=replace(OTTERS, wins=2), team_id=Team.objects.get().pk)


def roll_in_the_single_game(_player):
    roll(Game.objects.get(kind="single", finished_at=None))


def play_the_slate(_player):
    play_slate(Slate.objects.get(finished_at=None), 1)


CHANGES = [
    (roll_in_the_league, "leagues"),
    (rename_the_league, "leagues"),
    (follow_another_team, "leagues"),
    (edit_the_team, "teams"),
    (roll_in_the_single_game, "games"),
    (play_the_slate, "slates"),
]


def changed_elsewhere(player, export, change):
    """The export of another site, which began from the same file as this one."""
    imported(player, export)
    change(player)
    later = exported(player)
    empty_the_site()
    imported(player, export)
    return later


@pytest.mark.parametrize(("change", "kind"), CHANGES)
def test_newer_work_brings_ours_up_to_date_and_only_once(player, export, change, kind):
    later = changed_elsewhere(player, export, change)
    save_without_a_change(player)
    links = all_links(player)
    done = imported(player, later)
    assert (done.added, done.updated) == ({}, {kind: 1})
    assert "Brought up to date: 1 " in done.summary
    assert all_links(player) >= links
    for file in (later, export):
        again = imported(player, file)
        assert again.added == again.updated == {}


@pytest.mark.slow
@pytest.mark.parametrize("change", [change for change, _ in CHANGES])
def test_an_earlier_state_is_skipped_on_any_site(player, export, change):
    later = changed_elsewhere(player, export, change)
    empty_the_site()
    imported(player, later)
    assert imported(player, export).added == {}
    assert exported(player) == later


def test_a_save_with_no_change_makes_nothing_new(player, export):
    assert imported(player, changed_elsewhere(player, export, save_without_a_change)).added == {}


def test_play_that_has_parted_is_kept_even_if_ours_has_gone_further(player, export):
    later = changed_elsewhere(player, export, roll_in_the_league)
    play(League.objects.get())
    ours, done = League.objects.get(), imported(player, later)
    theirs = League.objects.exclude(pk=ours.pk).get()
    assert done.added == done.kept_both == {"leagues": 1}
    assert re.fullmatch(r"River League \(imported \w{3} \d+, \d{4}\)", theirs.name)
    assert f"both are kept. Look for “{theirs.name}”." in done.summary
    assert League.objects.get(name="River League").public_link == ours.public_link


def share_everything(player, shared):
    set_league_public(owner=player, league=League.objects.get(), public=shared)
    for game in Game.objects.filter(kind="single"):
        set_reel_shared(owner=player, game=game, shared=shared)


def test_a_new_link_arrives_and_a_withdrawn_one_never_returns(player, export):
    imported(player, export)
    share_everything(player, False)
    private = exported(player)
    share_everything(player, True)
    public, links = exported(player), all_links(player)
    empty_the_site()
    imported(player, private)

    closed = all_links(player)
    assert imported(player, export).links_left_closed == 2
    assert all_links(player) == closed

    done = imported(player, public)
    assert (done.added, done.links_opened, all_links(player)) == ({}, 3, links)

    share_everything(player, False)
    assert "left closed here: 3 links" in imported(player, public).summary
    assert all_links(player) == closed


@pytest.mark.django_db(transaction=True)
def test_a_fault_met_after_some_has_been_saved_leaves_nothing(player, document):
    games = [entry.get("game", entry) for entry in document["contents"]]
    first, *_, last = [game["result"] for game in games if "reel_link" in game.get("result", ())]
    last["reel_link"] = first["reel_link"]
    with pytest.raises(InputError, match="same id or the same link"):
        imported(player, document)
    assert not any(model.objects.exists() for model in (Team, Game, Slate, League))
    assert list(User.objects.all()) == [player]


@pytest.mark.django_db(transaction=True)
def test_what_a_killed_import_left_is_cleared_by_the_next(player, export, settings):
    if settings.DATABASES["default"]["ENGINE"].endswith("postgresql"):
        pytest.skip("An import is one transaction on PostgreSQL")
    imported(player, export)
    stand_in = UserFactory(username=STAND_IN, kind="guest")
    for things in (player.teams, player.games, player.slates, player.leagues):
        things.update(owner=stand_in)
    assert not imported(player, export).new_links
    assert exported(player) == export
    assert list(User.objects.all()) == [player]


@pytest.fixture
def member_and_guest(client, hosted, export):
    """Each has imported the same file, and the guest is at the browser."""
    member, guest = UserFactory(), UserFactory(kind="guest")
    imported(member, export)
    imported(guest, export)
    client.force_login(guest, backend="django.contrib.auth.backends.ModelBackend")
    return member, guest


def sign_in(client, member):
    response = client.post(reverse("sign-in"), {"username": member.username, "password": "a long pass phrase"})
    assert response.status_code == 302


def test_signing_in_keeps_once_what_both_hold_and_the_guests_links_still_open(client, member_and_guest):
    member, guest = member_and_guest
    before = exported(member)
    addresses = [
        reverse("public-league", args=[guest.leagues.get().public_link]),
        reverse("review", args=[guest.slates.exclude(review_link=None).get().review_link]),
        *(reverse("reel", args=[game.reel_link]) for game in guest.games.exclude(reel_link=None)),
    ]
    sign_in(client, member)
    assert exported(member) == before
    assert {client.get(address, follow=True).status_code for address in addresses} == {200}
    set_league_public(owner=member, league=member.leagues.get(), public=False)
    assert client.get(addresses[0], follow=True).status_code == 404


def test_signing_in_takes_what_the_guest_has_played_on(client, member_and_guest):
    member, guest = member_and_guest
    ours, theirs = member.leagues.get(), guest.leagues.get()
    champion = play(theirs).champion
    sign_in(client, member)
    assert (member.leagues.get(), state_of(ours).champion) == (ours, champion)
    assert client.get(reverse("public-league", args=[theirs.public_link]), follow=True).status_code == 200
    assert (member.teams.count(), member.slates.count()) == (1, 2)


def test_signing_in_keeps_both_where_both_have_been_played_on(client, member_and_guest):
    member, guest = member_and_guest
    play(guest.leagues.get())
    play(member.leagues.get())
    sign_in(client, member)
    assert sorted(member.leagues.values_list("name", flat=True)) == ["River League", "River League (as a guest)"]


def test_each_team_is_read_a_fixed_number_of_times_however_many_are_added(player, monkeypatch):
    keep_teams(owner=player, clubs=ClubFactory.build_batch(40))
    file, reads, read = exported(player), [], Team.from_db
    monkeypatch.setattr(Team, "from_db", lambda *row: reads.append(row) or read(*row))
    assert keep_teams(owner=player, clubs=ClubFactory.build_batch(40)) == 40
    assert len(reads) == 40
    assert imported(player, file).already_here == {"teams": 40}
    assert len(reads) == 40 + 2 * 80
