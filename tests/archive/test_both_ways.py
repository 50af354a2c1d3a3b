"""Exports that are carried to and fro. Two players of one site stand for one player's two sites."""

import pytest
from msgspec.structs import replace

from games.errors import InputError
from games.models import Game, League, PlayerCareer
from games.selectors.holdings import Holdings
from games.selectors.leagues.lookup import latest_season
from games.services.leagues.manage import rename_and_follow, set_league_public
from games.services.leagues.notes import set_week_note
from games.services.leagues.players.offseason import finish_offseason, open_offseason
from games.services.leagues.rebuild import rebuild_league
from games.services.teams import save_team
from games.services.transfer import updating
from tests.archive.pages import open_every_page
from tests.archive.world import OTTERS, all_links, empty_the_site, exported, imported, play_slate
from tests.factories import SAMPLE, GameFactory, UserFactory
from tests.league_factories import acting_on, make_league, next_season, play, roll, state_of, watch
from tests.slate_factories import make_slate


@pytest.fixture
def away(player):
    """Has the player's league, a week into its season."""
    league = make_league()
    set_league_public(owner=player, league=league, public=True)
    play(league, "week")
    imported(other := UserFactory(), exported(player))
    return other


def carry(source, target):
    return imported(target, exported(source))


def results(league):
    seasons = league.seasons.order_by("number")
    return [[(each.score, each.digest) for each in season.fixtures.order_by("number")] for season in seasons]


def names(owner):
    return sorted(owner.leagues.values_list("name", flat=True))


def derived(league):
    careers = PlayerCareer.objects.filter(league=league).order_by("player").values_list("player", "totals", "stints")
    seasons = league.seasons.order_by("number").values_list("stage", "champion", "summary")
    return League.objects.get(pk=league.pk).history, list(careers), list(seasons)


def test_a_dynasty_played_in_turns_stays_one_league_with_its_address_and_links(client, player, away):
    ours, theirs, links = player.leagues.get(), away.leagues.get(), all_links(player)
    game_id = watch(ours, state_of(ours).unplayed[0]).pk
    assert carry(player, away).updated == {"leagues": 1}

    play(theirs)
    set_week_note(owner=away, season=latest_season(theirs), week=1, text="A good start.")
    open_offseason(**acting_on(theirs))
    finish_offseason(**acting_on(theirs))
    for stretch in ("end", "week"):
        next_season(theirs)
        play(theirs, stretch)
    assert carry(away, player).updated == {"leagues": 1}
    assert (results(ours), player.leagues.get()) == (results(theirs), ours)
    assert all_links(player) > links
    assert Game.objects.get(pk=game_id).finished
    assert player.games.count() == away.games.count()
    assert ours.seasons.get(number=1).notes.get().text == "A good start."
    as_updated = derived(ours)
    rebuild_league(league=League.objects.get(pk=ours.pk))
    assert derived(ours) == as_updated
    open_every_page(client, player, reels=2)

    play(ours)
    for source, target in ((player, away), (away, player), (player, away)):
        assert carry(source, target).added == {}
    assert results(ours) == results(theirs)
    assert names(player) == names(away) == ["River League"]


def test_two_versions_stay_two_however_often_they_travel(player, away):
    ours, theirs = player.leagues.get(), away.leagues.get()
    for league in (ours, theirs):
        play(league, "week")
    for _ in range(2):
        carry(player, away)
        carry(away, player)
    play(theirs)
    assert carry(away, player).updated == {"leagues": 1}
    for owner, league in ((player, ours), (away, theirs)):
        own, copy = owner.leagues.order_by("name")
        assert (own, own.name, copy.name.count("(")) == (league, "River League", 1)
    assert results(player.leagues.exclude(pk=ours.pk).get()) == results(theirs) != results(ours)


@pytest.mark.parametrize("renamed_here", [True, False])
def test_the_later_name_is_kept_with_the_later_play(player, away, renamed_here):
    rename_and_follow(**acting_on((player if renamed_here else away).leagues.get()), name="Lake League", team="")
    play(away.leagues.get())
    assert carry(away, player).updated == {"leagues": 1}
    assert names(player) == ["Lake League"]


def test_of_two_versions_that_both_grew_from_ours_one_takes_its_place(player, away):
    imported(third := UserFactory(), exported(player))
    for owner in (away, third):
        play(owner.leagues.get(), "week")
    carry(third, away)
    done = carry(away, player)
    assert done.updated == done.kept_both == {"leagues": 1}
    assert sorted(map(repr, map(results, player.leagues.all()))) == sorted(map(repr, map(results, away.leagues.all())))


def test_a_game_and_a_card_that_were_finished_elsewhere_keep_the_links_that_they_got(client, player):
    game, slate, earlier = GameFactory(inputs=SAMPLE[:3]), make_slate(), exported(player)
    roll(game, "end")
    score = play_slate(slate).score
    later, links = exported(player), all_links(player)
    empty_the_site()
    imported(player, earlier)
    assert imported(player, later).updated == {"games": 1, "slates": 1}
    assert (all_links(player), player.slates.get().score) == (links, score)
    open_every_page(client, player, reels=2)


def test_a_team_that_was_numbered_beside_a_namesake_still_follows_its_edits(player):
    team, away = save_team(owner=player, club=OTTERS), UserFactory()
    save_team(owner=away, club=replace(OTTERS, wins=1))
    for wins in (2, 3):
        carry(player, away)
        carry(away, player)
        save_team(owner=player, club=replace(OTTERS, wins=wins), team_id=team.pk)
    carry(player, away)
    assert {each.club.nickname: each.club.wins for each in player.teams.all()} == {"Otters": 3, "Otters 2": 1}
    assert {each.club.nickname: each.club.wins for each in away.teams.all()} == {"Otters": 1, "Otters 2": 3}


def test_play_made_while_the_file_is_being_read_is_not_overwritten(player, away, monkeypatch):
    ours, compare = player.leagues.get(), Holdings.compare
    play(away.leagues.get())
    monkeypatch.setattr(Holdings, "compare", lambda *given: [compare(*given), play(ours, "week")][0])
    with pytest.raises(InputError, match="changed while the file was being read"):
        carry(away, player)


@pytest.mark.django_db(transaction=True)
def test_an_update_that_is_cut_short_is_finished_by_the_next(player, away, monkeypatch):
    ours, theirs, take_season = player.leagues.get(), away.leagues.get(), updating._take_season
    for _ in range(2):
        play(theirs)
        next_season(theirs)

    def until_the_third(league, number, *rest):
        take_season(league, number, *rest)
        if number == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patched.setattr(updating, "_take_season", until_the_third)
        carry(away, player)
    assert carry(away, player).updated == {"leagues": 1}
    assert results(ours) == results(theirs)
