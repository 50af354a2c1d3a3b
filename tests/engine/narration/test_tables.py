"""Rules for every row of every chart, and for the announcer's own tables."""

import re
from collections import Counter

import pytest

from games.engine.charts import charts
from games.engine.narration.cast import teams
from games.engine.narration.field import defends, place
from games.engine.narration.script import phrases, unrolled_rows
from games.engine.narration.voice import Luck
from games.engine.narration.wording import parse
from games.engine.state import CHOICES
from tests.engine.narration.games import UNNAMED
from tests.engine.narration.prose import slip_in

CHART_ROWS = [
    (f"{key}/{first.rolls[0]}", row)
    for key, chart in charts().items()
    for first in chart.rows
    for row in (first, first.instead)
    if row
]
ROWS = CHART_ROWS + [(f"{key}/{name}", row) for key, rows in unrolled_rows().items() for name, row in rows.items()]
AWAY, HOME = teams(*UNNAMED)
WORDS = AWAY.words("team", "") | HOME.words("opp", "opp_")
FACTS = {"yards", "spot", "score", "score_tag", "high", "low", "margin", "run", "clock", "deficit", "count", "player"}
FACTS |= {"play", "when", "position", "places", "fell", "number", "territory", "line"}


def calls(rows=ROWS):
    return [(where, row, call) for where, row in rows for call in row.calls]


def test_every_chart_says_when_it_is_rolled():
    assert [key for key, chart in charts().items() if not chart.about] == []


def test_every_choice_has_its_rows():
    assert {key: set(unrolled_rows()[key]) for key in CHOICES} == {key: set(both) for key, both in CHOICES.items()}


def test_rows_have_enough_wordings():
    for where, row in ROWS:
        assert len(row.calls) >= (2 if where.startswith(("highlight", "rare", "chaos")) else 3), where


def test_labels_are_short_and_plain():
    for where, row in ROWS:
        assert len(row.label) <= 30, where
        assert re.fullmatch(r"[A-Z\d][^{}]*[^.!{}]", row.label), where


def test_no_wording_is_written_twice():
    spoken = [wording for key, wordings in phrases().items() for wording in wordings if " " in wording.strip()]
    counts = Counter([call for _, _, call in calls()] + spoken)
    assert [wording for wording, count in counts.items() if count > 1] == []


def test_phrases_use_known_placeholders():
    for key, wordings in phrases().items():
        for wording in wordings:
            assert parse(wording).placeholders <= WORDS.keys() | FACTS, key


def test_no_name_follows_a_or_an():
    for wording in [call for _, _, call in calls()] + [each for wordings in phrases().values() for each in wordings]:
        assert not {blank.name for blank in parse(wording).blanks if blank.article} & WORDS.keys(), wording


def test_every_call_reads_well_at_both_ends_of_its_range():
    for where, row, call in calls():
        for yards in row.yards or (2,):
            assert not slip_in(parse(call).fill(WORDS, {"yards": yards, "spot": "the Eagles 8"})), where


def test_calls_use_only_what_their_tags_give():
    for where, row, call in calls():
        used = parse(call).placeholders
        carried = where.startswith(("chaos", "choose")) or "-runback" in where  # the ball is already somewhere
        assert "yards" not in used or row.yards or row.snap or carried, where
        assert "spot" not in used or carried or (row.spot[0] > 0 if row.spot else row.snap), where


def test_a_call_that_opens_a_highlight_names_a_team():
    for where, _, call in calls(CHART_ROWS):
        if re.match(r"highlight|two-minute-(?!.*-2/)", where):
            assert re.search(r"\{(opp_)?(team|opp|name|city)(_s)?\}", call), (where, call)


def test_a_call_that_wins_the_ball_names_who_has_it():
    for where, row, call in calls(CHART_ROWS):
        if row.effect.chart == "scoring" and defends(row):
            assert re.search(r"\{(team|team_s|name|city)\}", call), (where, call)


def test_an_unnamed_player_is_not_echoed():
    for where, _, call in calls():
        text = parse(call).fill(WORDS, {"yards": 2, "spot": "midfield"})
        assert not re.search(r"kicker's kick|kick from the kicker", text), where


def test_scoring_rows_are_tagged():
    for where, row in CHART_ROWS:
        if row.effect.does in ("touchdown", "field_goal"):
            assert row.yards or "-runback" in where, where
            assert row.play not in ("drive", "punt", "kickoff", "sack", "penalty"), where
            assert (row.play == "field_goal") == (row.effect.does == "field_goal"), where
        if row.effect.does == "safety":
            assert row.summary, where
        assert not row.summary[:1].isupper(), f"{where}: a summary must read well after “a”"
        assert bool(row.injured) == bool(row.effect.injury), where


def test_rows_leave_the_ball_where_the_next_roll_can_use_it():
    longest_conversion = max(row.yards[1] for row in charts()["fourth-long"].rows if row.yards)
    for where, row in CHART_ROWS:
        if row.effect.chart == "scoring":
            assert 1 <= row.spot[0] <= row.spot[1] <= 35, where
        if row.effect.fourth:
            assert row.spot[0] > longest_conversion + 10, where


def test_no_fourth_down_is_longer_than_its_conversion():
    rows = [row for where, row in CHART_ROWS if where.startswith("fourth-long") and row.effect.does == "first_down"]
    shortest = min(row.yards[0] for row in rows)
    for where, row, call in calls(CHART_ROWS):
        for distance in re.findall(r"[Ff]ourth and (\d+)", call) if row.effect.fourth else ():
            assert int(distance) <= (shortest if row.effect.fourth == "long" else 1), where


@pytest.mark.parametrize("ball", [None, 1, 14, 35, 55, 90])
def test_every_play_fits_on_the_field_and_in_its_range(ball):
    luck = Luck(1)
    for where, row in [(where, row) for where, row in CHART_ROWS if not where.startswith("fourth-")] * 5:
        placed = place(row, ball, luck)
        if placed and not (row.effect.defense and not row.yards):
            assert -9 <= placed.start <= 109, where
            assert -10 <= placed.end <= 109, where
            assert 1 <= placed.start <= 99 or defends(row) or row.play == "kick_return" or row.effect.defense, where
            if row.yards and any("{yards}" in call for call in row.calls):
                assert row.yards[0] <= placed.yards <= row.yards[1], where


def test_rows_that_can_come_at_any_time_claim_nothing_of_the_game():
    claim = re.compile(
        r"wins? it|game.winn|game over|the lead|tie game|ties it|halftime|overtime|quarter\b|final whistle"
    )
    for where, _, call in calls(CHART_ROWS):
        assert where.startswith(("two-minute-tied", "two-minute-down")) or not claim.search(call.lower()), where
