import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.display.colours import dressed_for, text_on
from games.display.game.chances import percent
from games.display.game.grid import grid
from games.display.game.live import LiveGame
from games.engine import Setup, replay
from games.selectors.odds import odds_table
from games.templatetags.parts import unbroken
from tests.factories import SAMPLE, ClubFactory, GameFactory, real


def luminance(colour):
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return sum(weight * share for weight, share in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@given(st.integers(0, 0xFFFFFF))
def test_text_is_readable_on_any_colour(number):
    colour = f"#{number:06x}"
    dark, light = sorted((luminance(colour), luminance(text_on(colour))))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_scores_and_records_stay_on_one_line_and_text_stays_text():
    marked = unbroken("<b> (9-6-1) won 10–7 on a 29-yard kick, 2024-12-25").replace('span class="tight"', "span")
    assert marked == "&lt;b&gt; (<span>9-6-1</span>) won <span>10–7</span> on a 29-yard kick, 2024-12-25"


@pytest.mark.django_db
@pytest.mark.parametrize(("nickname", "verb"), [("Otters", "visit"), ("Storm", "visits")])
def test_the_kickoff_line_agrees_with_its_team(nickname, verb):
    assert f") {verb} the " in LiveGame(GameFactory(away=ClubFactory(nickname=nickname))).meeting


def test_visitors_change_colours_only_where_they_clash():
    bears = real("1985-CHI")
    assert dressed_for(bears, real("2007-NE")).primary == bears.secondary
    assert dressed_for(bears, real("2007-KC")) == bears


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1e-9, "<1%"),
        (0.005, "<1%"),
        (0.995, ">99%"),
        (0.041, "4%"),
        (0.996, ">99%"),
        (1, "100%"),
        (-1e-17, "0%"),
    ],
)
def test_a_live_chance_is_never_shown_as_certain(chance, text):
    assert percent(chance) == text


def test_the_grid_shows_what_the_dice_will_really_do():
    pinned = grid(replay(Setup(1, "favored"), SAMPLE[:20]).state)
    assert pinned.rows[1][4].mark == "TO"  # 25 is read as 33
    assert len({cell.title for cell in pinned.rows[5]}) == 1  # all capped at 62


@pytest.mark.django_db
@pytest.mark.parametrize("home_favored", [True, False])
def test_odds_and_shading_belong_to_the_right_team(home_favored):
    game = GameFactory(inputs=SAMPLE[:21], setup=Setup(1, "favored", home_favored=home_favored))
    live = LiveGame(game, odds_table(game.scoresheet.setup, wait=True))
    trailing = live.board.home if home_favored else live.board.away
    assert (live.on_turn, trailing.score) == (trailing, 13)
    assert live.chances[int(home_favored)] < 0.35 < 0.65 < live.chances[int(not home_favored)]
    assert (live.next_grid.rows[4][5].shade, live.next_grid.rows[3][5].shade) == ("up3", "down3")


@pytest.mark.django_db
def test_the_scoresheet_crosses_out_what_is_played():
    columns = dict(LiveGame(GameFactory(inputs=SAMPLE[:2], setup=Setup(1, "even"))).columns)
    assert list(columns) == ["1st", "2nd", "3rd", "4th"]
    lines = [(line.team, line.table, line.status, line.points) for line in columns["1st"]]
    assert lines == [("Eagles", "3", "done", "+3"), ("Falcons", "4", "done", "+7"), ("Eagles", "5", "now", "")]


@pytest.mark.django_db
@pytest.mark.parametrize("home_favored", [True, False])
def test_the_scoresheet_tells_points_scored_from_points_given_up(home_favored):
    columns = dict(
        LiveGame(GameFactory(inputs=SAMPLE[:12], setup=Setup(1, "favored", home_favored=home_favored))).columns
    )
    assert [line.points for line in columns["2nd"][:2]] == ["", "+7 −7"]
