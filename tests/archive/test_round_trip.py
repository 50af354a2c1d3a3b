import gzip
import json
from io import BytesIO

import pytest
from django.apps import apps
from msgspec.structs import replace

from games.archive import stream
from games.engine import Setup
from games.models import Fixture, Game, League, Season, Slate, Team
from games.readers.typed_league import knockout_of_champions
from games.season.plan import HouseRules, Scope
from games.selectors import archive
from games.services.games import set_reel_shared
from games.services.leagues.manage import set_rules_and_ratings
from games.services.teams import save_team
from tests.archive.pages import open_every_page
from tests.archive.world import OTTERS, all_links, build_world, empty_the_site, exported, imported, play_slate
from tests.factories import UserFactory
from tests.league_factories import acting_on, make_league, make_real_league, play, small_plan

ONE_OF_EACH = {"teams": 1, "games": 3, "slates": 2, "leagues": 1}

# Every field of every model is in exactly one of these three. A new one must be given its place here.
EXPORTED = {
    "Team": "id created_at earlier club lineup",
    "Game": "id link_changes live_link "
    "kind occasion created_at neutral finished_at away_score home_score reel_link away home story",
    "Scoresheet": "game setup briefing coach_away coach_home rules_version seed version updated_at inputs "
    "undo_points own_dice",
    "Slate": "id link_changes live_link "
    "title created_at updated_at rules_version version score finished_at review_link inputs backings "
    "own_dice par day challenge_link challenge_changes answers rival_backings",
    "SlateGame": "game slate number",
    "League": "id link_changes earlier name created_at updated_at public_link deadline days_per_week",
    "LogEntry": "league created_at actor text",
    "Season": "league number year real source toss_seed version rules scope layout clubs lineups real_playoffs "
    "offseason changes trades",
    "Fixture": "number week date playoff neutral away home setup how away_score home_score "
    "real_away_score real_home_score game away_quarterback home_quarterback",
    "WeekNote": "week text",
}
DERIVED = {
    "League": "history needs_rebuild",
    "PlayerCareer": "pk league player totals stints fame",
    "Season": "stage champion forecast summary",
    "Fixture": "away_franchise home_franchise digest",
}
PRIVATE = {  # to one site
    "Team": "owner",
    "ForwardedLink": "owner link target",
    "WithdrawnLink": "link",
    "Game": "owner has_seats",
    "Slate": "owner set_dice daily ranked",
    "DailyCard": "id day rules_version games seeds dice",
    "League": "owner import_key deadline_time deadline_zone",
    "Seat": "id game side player",
    "Member": "id league player franchise name wants_mail joined_at",
    "Invitation": "link state expires_at game rematch_of league franchise",
    "LogEntry": "id member",
    "Receipt": "key created_at location guest",
    "Season": "last_stretch furthest_week id",
    "Fixture": "id season",
    "WeekNote": "id season",
}


def stored_rows():
    """Every exported and derived value. Those that hold a fixture's id are compared by the fixture's place."""
    places = {each.pk: f"{each.season.number}/{each.number}" for each in Fixture.objects.select_related("season")}
    rows = {}
    for name, fields in (EXPORTED | {"PlayerCareer": ""}).items():
        found = apps.get_model("games", name).objects.values_list(*fields.split(), *DERIVED.get(name, "").split())
        text = (
            repr(sorted(map(repr, found)))
            if name not in ("League", "Season")
            else repr(list(found.order_by(*_ORDER[name])))
        )
        for pk, place in places.items():
            text = text.replace(pk, place)
        rows[name] = text
    return rows


_ORDER = {"League": ["created_at"], "Season": ["league__created_at", "number"]}


def test_every_field_is_exported_or_known_to_be_derived_or_private():
    for model in apps.get_app_config("games").get_models():
        listed = " ".join(table.get(model.__name__, "") for table in (EXPORTED, DERIVED, PRIVATE)).split()
        assert sorted(field.name for field in (*model._meta.fields, *model._meta.many_to_many)) == sorted(listed), model


def test_export_import_export_gives_the_same_bytes_and_the_same_rows(player):
    build_world(player)
    before, first = stored_rows(), exported(player)
    empty_the_site()
    done = imported(player, first)
    assert (done.added, done.already_here, done.new_links) == (ONE_OF_EACH, {}, False)
    assert exported(player) == first
    assert stored_rows() == before


def _with_real_scores():
    plan = small_plan()
    games = [replace(game, away_score=10 + at, home_score=13) for at, game in enumerate(plan.matchups)]
    final = replace(games[0], week=4, playoff=True, away="OTT", home="HER", away_score=1, home_score=2)
    return replace(plan, matchups=(*games, final), year=1950, source="file")


@pytest.mark.parametrize(
    ("make", "stretch"),
    [
        (lambda: make_real_league(1982, scope=Scope(last_week=2)), "end"),
        (lambda: make_real_league(2026, scope=Scope(team="KC", others="left-out")), "week"),
        (lambda: make_league(knockout_of_champions(11)), "week"),
        (lambda: make_league(small_plan(5, 4, 0), rules=HouseRules(Setup(ties=False, chaos=True))), "end"),
        (
            lambda: make_league(small_plan(7, 3, 5), scope=Scope(first_week=2, team="FOX", others="automatic")),
            "playoffs",
        ),
        (lambda: make_league(_with_real_scores(), scope=Scope(take_over_week=3)), "end"),
    ],
)
def test_every_shape_of_season_makes_the_trip(player, make, stretch):
    play(make(), stretch)
    before, first = stored_rows(), exported(player)
    empty_the_site()
    imported(player, first)
    assert exported(player) == first
    assert stored_rows() == before


def test_what_is_imported_opens_and_can_be_played_on(client, player, export):
    imported(player, export)
    open_every_page(client, player, reels=4)
    assert play(League.objects.get()).champion
    assert play_slate(Slate.objects.get(finished_at=None)).finished
    game = Game.objects.get(kind="single", finished_at=None)
    client.post(game.get_absolute_url(), {"version": 1, "action": "undo"})
    assert len(Game.objects.get(pk=game.pk).scoresheet.inputs) == 7


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress,
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.rstrip(),
        lambda data: json.dumps(json.loads(data), indent=2, sort_keys=True).encode(),
        lambda data: gzip.compress(json.dumps(json.loads(data)).encode()),
    ],
)
def test_a_packed_or_rearranged_file_reads_the_same(export, saved):
    assert list(stream.read(BytesIO(saved(export)))) == list(stream.read(BytesIO(export)))


def test_a_player_with_nothing_has_an_export_too(player):
    assert json.loads(exported(player)) == {"format": "highlight-maker-football", "version": 3, "contents": []}
    assert imported(player, exported(player)).added == {}


@pytest.mark.parametrize("neighbours", [0, 1])
def test_importing_again_adds_nothing_and_undoes_nothing(player, export, neighbours):
    UserFactory.create_batch(neighbours)
    imported(player, export)
    play(League.objects.get())
    set_reel_shared(owner=player, game=Game.objects.get(kind="single", reel_link__isnull=False), shared=False)
    save_team(owner=player, club=replace(OTTERS, wins=1), team_id=Team.objects.get().pk)
    before = exported(player)
    done = imported(player, export)
    assert (done.added, done.already_here) == ({}, ONE_OF_EACH)
    assert exported(player) == before


def test_a_league_played_on_elsewhere_brings_the_earlier_one_up_to_date(player, export):
    imported(player, export)
    play(League.objects.get())
    later = exported(player)
    empty_the_site()
    imported(player, export)
    assert imported(player, later).updated == {"leagues": 1}
    assert list(Season.objects.filter(number=2).values_list("stage", flat=True)) == [""]
    assert imported(player, later).added == imported(player, export).added == {}


def test_a_namesake_of_an_own_team_is_added_under_another_name(player, export):
    save_team(owner=player, club=replace(OTTERS, wins=0))
    imported(player, export)
    imported(player, export)
    assert sorted((team.club.nickname, team.club.wins) for team in Team.objects.all()) == [
        ("Otters", 0),
        ("Otters 2", 11),
    ]


@pytest.mark.parametrize("gone", ["nothing", "the links", "everything"])
def test_another_players_file_gives_a_copy_and_none_of_their_addresses(player, export, gone):
    imported(player, export)
    links, ids = all_links(player), set(Game.objects.values_list("pk", flat=True))
    if gone == "the links":
        Game.objects.update(reel_link=None)
    if gone == "everything":
        empty_the_site()
    theirs, stranger = exported(player), UserFactory()
    done = imported(stranger, export)
    assert (done.added, done.new_links) == (ONE_OF_EACH, True)
    assert len(all_links(stranger)) == len(links)
    assert not all_links(stranger) & links
    assert not stranger.games.filter(pk__in=ids).exists()
    assert exported(player) == theirs


def test_a_reel_left_by_a_cleared_guest_keeps_its_address(player, export):
    imported(player, export)
    Game.objects.filter(kind="single").update(owner=None)
    left = set(Game.objects.filter(owner=None).values_list("reel_link", flat=True))
    assert imported(player, export).added == {"games": 3}
    assert not all_links(player) & left


def test_finished_games_of_earlier_rules_are_kept_as_they_are(client, player, document):
    for entry in document["contents"]:
        if entry["type"] == "slate":
            entry.update(rules_version=0, inputs=["no longer"])
        for game in entry.get("games") or [entry.get("game", entry)]:
            if "result" in game:
                game.update(rules_version=0, inputs=["no longer"])
    imported(player, document)
    assert json.loads(exported(player)) == document
    open_every_page(client, player, reels=4)


def test_a_season_that_changes_while_it_is_read_is_read_again(player, monkeypatch):
    league, read = make_league(), Fixture.from_db

    def interrupted(*arguments):
        monkeypatch.undo()
        set_rules_and_ratings(**acting_on(league), rules=HouseRules(Setup(chaos=True)), records={})
        return read(*arguments)

    monkeypatch.setattr(Fixture, "from_db", interrupted)
    assert list(archive.league_entries(league))[1].rules.base.chaos
