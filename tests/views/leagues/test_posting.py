"""A week as a forum post, a picture and a show, and the notes that go with it."""

import html
import json
import re
from io import BytesIO

import pytest
from django.utils.html import strip_tags
from markdown_it import MarkdownIt
from msgspec.structs import replace
from PIL import Image

from games.archive.format import NOTE_LIMIT
from games.display.markups import MARKUPS
from games.errors import InputError
from games.models import Game, League, WeekNote
from games.readers.typed_league import knockout_of_champions
from games.season.plan import Scope
from games.selectors.leagues.lookup import latest_season
from games.services.games import set_reel_shared
from games.services.leagues.manage import set_league_public
from games.services.leagues.notes import set_week_note
from tests.archive.world import empty_the_site, exported, imported
from tests.factories import UserFactory
from tests.league_factories import make_league, make_real_league, next_season, play, small_plan, state_of, type_in
from tests.site.people import signed_in
from tests.views.leagues.pages import press, public_url, url, words

pytestmark = pytest.mark.django_db

MARKED_UP = "<b>[url=x]*A*[/url] `&lt;"
NOTES = "# Big\n===\n    code\n- one\n1. two\n> said\n\n"
NOTES += "<script>x</script> [b]![a](b)[/b] | www.example.com\n---\n~~~\n&amp;"


def marked_up_league(**options):
    """Its name, its teams' names and its notes would all be markup, if they were let be."""
    plan = small_plan()
    clubs = tuple(replace(club, nickname=f"{MARKED_UP}{place}") for place, club in enumerate(plan.clubs))
    league = make_league(replace(plan, clubs=clubs), name=MARKED_UP, **options)
    set_week_note(owner=league.owner, season=play(league, "week").season, week=1, text=NOTES)
    return league


def post(client, league, markup="txt", **query):
    return client.get(url(f"league-post-{markup}", league, **query)).text


def save_notes(client, league, text, week=1, **query):
    return press(client, client.get(url("league-post", league, week=week, **query)), "Save the notes", notes=text)


def scenes_of(page):
    return json.loads(re.search(r'<script type="application/json">(.*?)</script>', page, re.DOTALL)[1])["scenes"]


def in_order(score):
    return "-".join(sorted(score.groups(), key=int))


def test_the_post_has_every_part_of_the_week(client):
    league = make_league()
    state = play(league, "week")
    save_notes(client, league, "A fine start.\r\n\r\nMore to come.")
    text = post(client, league, week=1)
    assert text.startswith("River League: Season 1, Week 1\n\nA fine start.\n\nMore to come.\n\nScores\n")
    for fixture in state.in_week(1):
        assert fixture.digest.headline not in text  # it would give the score a second time
        assert "{}-{}".format(*sorted(fixture.game.story.line_score[0])) in re.sub(r"(\d+)-(\d+)", in_order, text)
        assert f"{state.clubs[fixture.home].nickname} {fixture.home_score}" in text
    assert sum(game.story.recap in text for game in Game.objects.all()) == 1
    for code, row in state.standings.teams.items():
        assert re.search(rf"^{state.clubs[code].nickname} +{row.record} +{row.points_for} ", text, re.MULTILINE)
    assert re.search(r"Leaders\n\n\w", text)
    assert text.split("Next: Week 2\n\n")[1].split("\n\n")[0].count(" at ") == 2
    assert "http" not in text


def test_an_earlier_weeks_post_is_as_that_week_left_the_season(client):
    league, posts = make_league(), []
    for week in range(1, 5):
        play(league, "week")
        posts.append(post(client, league, week=week))
    assert "Champions:" in posts[3]
    assert "Final standings" in posts[2]
    next_season(league)
    assert [post(client, league, week=week, season=1) for week in range(1, 5)] == posts


def test_a_week_half_played_lists_what_is_left_and_tells_a_typed_score(client):
    league = make_league()
    type_in(league, state_of(league).fixtures[0], (20, 20))
    text = post(client, league)
    assert "fought to a tie, 20–20." in text
    assert text.split("Still to play\n\n")[1].split("\n\n")[0].count(" at ") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "make",
    [
        lambda: make_league(knockout_of_champions(5)),
        lambda: make_league(scope=Scope(team="OTT", others="left-out")),
        lambda: make_league(small_plan(5, 4, 0)),
    ],
)
def test_every_shape_of_season_has_a_post_a_picture_and_a_show(client, make):
    league = make()
    for stretch in ("", "end"):
        state = play(league, stretch) if stretch else state_of(league)
        for week in (state.weeks[0], state.weeks[-1]):
            assert state.week_name(week) in post(client, league, week=week)
            for name in ("league-week-picture", "league-week-show"):
                assert client.get(url(name, league, week=week)).status_code == 200


def test_a_hosted_post_links_only_to_what_its_readers_can_open(hosted, settings):
    league = make_league(owner=UserFactory())
    play(league, "week")
    client = signed_in(league.owner)
    assert re.findall(rf"{settings.HMF_URL}/(\w+)/", post(client, league, week=1)) == ["reels"]
    set_league_public(owner=league.owner, league=league, public=True)
    league.refresh_from_db()
    text = post(client, league, week=1)
    assert public_url("league", league, season=1, week=1) in text
    assert league.pk not in text


def test_players_text_stays_text_in_every_markup(client):
    league = marked_up_league()
    assert MARKED_UP in post(client, league, week=1)
    assert set(re.findall(r"\[/?(.*?)]", post(client, league, "bbcode", week=1))) == {"b", "u", "code"}
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    shown = reader.render(post(client, league, "md", week=1))
    assert set(re.findall(r"<(\w+)", shown)) == {
        "h2",
        "p",
        "br",
        "ul",
        "li",
        "strong",
        *["table", "thead", "tbody", "tr", "th", "td"],
    }
    notes_shown = shown.split("</h2>")[1].split("<h2>")[0]
    assert html.unescape(strip_tags(notes_shown)).replace("\u200b", "").split() == NOTES.split()
    for name in ("league", "league-post", "league-week-show"):
        page = client.get(url(name, league, week=1)).text
        assert "<b>[url" not in page
        assert "<script>x" not in page


@pytest.mark.parametrize(("teams", "taller"), [(4, False), (40, True)])
def test_the_picture_has_a_tile_in_each_teams_colour(client, teams, taller):
    plan = knockout_of_champions(teams) if teams == 4 else _round_of(teams)
    league = make_league(plan, name="🏈 {0} %s \u202e")
    state = state_of(league)
    picture = Image.open(BytesIO(client.get(url("league-week-picture", league)).content))
    assert (picture.width, picture.height > 630) == (1200, taller)
    colours = {"#{:02x}{:02x}{:02x}".format(*colour) for count, colour in picture.getcolors(2**20) if count > 2000}
    assert {state.clubs[fixture.home].primary.lower() for fixture in state.in_week(1)} <= colours


def _round_of(teams):
    plan = small_plan(2, 1, 0)
    clubs = tuple(
        replace(plan.clubs[0], code=f"T{at}", nickname=f"T{at}", primary=f"#00{at:02}80") for at in range(teams)
    )
    division = replace(plan.layout.divisions[0], teams=tuple(club.code for club in clubs))
    games = [replace(plan.matchups[0], away=f"T{at}", home=f"T{at + 1}") for at in range(0, teams, 2)]
    return replace(plan, clubs=clubs, layout=replace(plan.layout, divisions=(division,)), matchups=tuple(games))


def test_the_show_has_one_play_of_each_open_reel_and_every_result(client):
    league = make_league(small_plan(6))
    state = play(league, "week")
    withdrawn = Game.objects.get(pk=state.fixtures[0].game_id)
    set_reel_shared(owner=league.owner, game=withdrawn, shared=False)
    scenes = scenes_of(client.get(url("league-week-show", league, week=1)).text)
    plays = [scene for scene in scenes if scene["film"]]
    assert len({scene["game"] for scene in plays}) == len(plays) == 2
    finals = [tuple(scene["after"]) for scene in scenes if scene["title"].startswith("Final")]
    assert sorted(finals) == sorted(fixture.score for fixture in state.in_week(1))
    assert withdrawn.story.headline not in [line for scene in scenes for line in scene["lines"]]
    assert withdrawn.story.recap not in post(client, league, week=1)


def test_notes_are_kept_changed_and_removed_and_leave_the_season_alone(client):
    league = make_league()
    before = play(league, "week").season
    page = save_notes(client, league, "First thoughts", **{"as": "md"})
    assert "## River League" in page.text
    assert "First thoughts" in words(client.get(url("league", league, week=1)))
    assert "First thoughts" not in post(client, league, week=2)
    after = latest_season(league)
    assert (after.version, after.last_stretch) == (before.version, before.last_stretch)
    play(league)
    next_season(league)
    save_notes(client, league, "Second thoughts", season=1)
    assert list(WeekNote.objects.values_list("season__number", "week", "text")) == [(1, 1, "Second thoughts")]
    save_notes(client, league, " ", season=1)
    assert not WeekNote.objects.exists()


@pytest.mark.parametrize(
    ("sent", "problem"),
    [
        ({"notes": "Keep me" + "!" * NOTE_LIMIT}, "The limit is 10000 characters"),
        ({"notes": "Keep me\a"}, "control characters"),
        ({"notes": "Keep me", "week": 9}, "no longer on the schedule"),
    ],
)
def test_refused_notes_come_back_with_the_reason(client, sent, problem):
    page = press(client, client.get(url("league-post", make_league())), "Save the notes", **sent)
    assert page.status_code == 422
    assert problem in page.text
    assert "Keep me" in page.text
    assert not WeekNote.objects.exists()


def test_a_file_with_newer_notes_differs_and_one_with_earlier_notes_does_not(client, player):
    league, files = make_league(), []
    for text in ("", "First", "Second"):
        save_notes(client, league, text)
        files.append(exported(player))
    assert [imported(player, file).added for file in files] == [{}, {}, {}]
    empty_the_site()
    imported(player, files[1])
    assert "First" in post(client, League.objects.get())
    assert imported(player, files[2]).updated == {"leagues": 1}
    assert "Second" in post(client, League.objects.get())


@pytest.mark.parametrize("notes", [{"0": "x"}, {"1": ""}, {"1": "x" * (NOTE_LIMIT + 1)}, {"one": "x"}, {"1": "\0"}])
def test_a_file_with_impossible_notes_is_refused(player, notes):
    make_league()
    document = json.loads(exported(player))
    document["contents"][1]["notes"] = notes
    with pytest.raises(InputError, match=r"notes|NUL"):
        imported(player, document)


@pytest.mark.parametrize(
    ("name", "title"), [("1985 replay", "1985 replay: Week 1"), ("1984 replay", "1984 replay: 1985, Week 1")]
)
def test_a_posts_title_gives_the_year_once(client, name, title):
    league = make_league(replace(small_plan(), year=1985), name=name)
    assert client.get(url("league-post-txt", league)).text.splitlines()[0] == title


def test_a_week_for_chat_fits_in_one_message_whatever_its_notes(client):
    league = make_real_league(2024, scope=Scope(last_week=1, playoffs=False))
    state = play(league)
    save_notes(client, league, "A long line of notes.\n" * 150)
    text = post(client, league, "chat", week=1)
    assert 1900 < len(text) <= 2000
    assert all(f"{state.clubs[game.home].nickname} {game.home_score}" in text for game in state.fixtures)


def test_markdown_has_only_the_escapes_that_reddit_hides_and_mentions_nobody():
    escaped = MARKUPS["md"].escape("=@everyone 2^3")
    assert escaped == "\u200b=@\u200beveryone 2\\^3"


def test_a_public_week_has_a_title_and_its_scores_in_a_preview(client):
    league = make_league()
    play(league, "week")
    set_league_public(owner=league.owner, league=league, public=True)
    league.refresh_from_db()
    page = client.get(public_url("league", league, week=1)).text
    assert 'og:title" content="River League"' in page
    assert f'{public_url("league-week-picture", league, week=1)}">' in page
