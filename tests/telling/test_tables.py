"""Rules for every row of every chart, and for the announcer's own tables."""

import re
from collections import Counter

import pytest

from games.engine.charts import charts
from games.engine.state import CHOICES
from games.telling.calls.cast import team_words, teams
from games.telling.facts.field import defends, place
from games.telling.facts.luck import Luck
from games.telling.facts.parts import NOBODY, parts_of
from games.telling.script.script import phrases, unrolled_rows, word_list
from games.telling.script.wording import parse
from tests.telling.games import UNNAMED
from tests.telling.prose import slip_in

CHART_ROWS = [
    (f"{key}/{first.rolls[0]}", row)
    for key, chart in charts().items()
    for first in chart.rows
    for row in (first, first.instead)
    if row
]
ROWS = CHART_ROWS + [(f"{key}/{name}", row) for key, rows in unrolled_rows().items() for name, row in rows.items()]
AWAY, HOME = teams(*UNNAMED, 3)
WORDS = team_words(AWAY, "team", "") | team_words(HOME, "opp", "opp_")
FACTS = {"yards", "spot", "score", "score_tag", "high", "low", "margin", "run", "clock", "deficit", "count", "player"}
FACTS |= {"gained", "catches"}
FACTS |= {"play", "when", "position", "places", "fell", "number", "territory", "line", "distance", "how", "passer"}
FACTS |= {"standing", "record", "opp_record", "prize", "division", "round", "last_score", "stat", "span", "beat"}
A_TEAM = r"\{(team|team_s|name|city|sacker|picker|returner|punter)\}"  # these men are given with their team
EITHER_TEAM = r"\{(opp_)?(team|opp|name|city|sacker|picker|returner|punter)(_s)?\}"


def filled(wording, **facts):
    parsed = parse(wording)
    return parsed.fill([(WORDS | {"distance": 7} | facts)[name] for name in parsed.blanks])


def calls(rows=ROWS):
    return [(where, row, call) for where, row in rows for call in row.calls]


def test_every_chart_says_when_it_is_rolled():
    assert [key for key, chart in charts().items() if not chart.about] == []


def test_every_choice_has_its_rows():
    assert {key: set(unrolled_rows()[key]) for key in CHOICES} == {key: set(both) for key, both in CHOICES.items()}


def test_rows_have_enough_wordings():
    for where, row in ROWS:
        assert len(row.calls) >= (2 if where.startswith(("rare", "chaos")) else 3), where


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
        assert WORDS.keys().isdisjoint(re.findall(r"\b[Aa] \{(\w+)\}", wording)), wording


def test_every_call_reads_well_at_both_ends_of_its_range():
    for where, row, call in calls():
        for yards in row.yards or (2,):
            assert not slip_in(filled(call, yards=yards, spot="the Eagles 8")), where


def test_calls_use_only_what_their_tags_give():
    for where, row, call in calls():
        used = parse(call).placeholders
        carried = where.startswith(("chaos", "choose")) or "-runback" in where  # the ball is already somewhere
        assert "yards" not in used or row.yards or row.snap or carried, where
        assert "spot" not in used or carried or (row.spot[0] > 0 if row.spot else row.snap), where


def test_a_call_that_opens_a_highlight_names_a_team():
    for where, _, call in calls(CHART_ROWS):
        if re.match(r"highlight|two-minute-(?!.*-2/)", where):
            assert re.search(EITHER_TEAM, call), (where, call)


def test_a_call_that_wins_the_ball_names_who_has_it():
    for where, row, call in calls(CHART_ROWS):
        if row.effect.chart == "scoring" and defends(row):
            assert re.search(A_TEAM, call), (where, call)


def test_an_unnamed_player_is_not_echoed():
    echo = r"kicker's kick|kick from the kicker|punter('s| to)? punt|punt (from|by) the punter|man's (\w+ )?return"
    for wording in [call for _, _, call in calls()] + [each for wordings in phrases().values() for each in wordings]:
        if parse(wording).placeholders <= WORDS.keys() | {"yards", "spot", "distance"}:
            assert not re.search(echo, filled(wording, yards=2, spot="midfield")), wording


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
    for where, row in CHART_ROWS:
        if row.effect.chart == "scoring":
            assert 1 <= row.spot[0] <= row.spot[1] <= 35, where
        if row.effect.fourth:
            assert row.spot[0] > max(row.distance or (18,)) + 10, where


def test_a_fourth_down_has_the_distance_that_its_call_gives():
    for where, row, call in calls(CHART_ROWS):
        for distance in re.findall(r"[Ff]ourth and (\d+)", call) if row.effect.fourth else ():
            assert (int(distance),) * 2 == (row.distance if row.effect.fourth == "long" else (1, 1)), where


def test_a_call_names_the_man_who_makes_the_play():
    for where, row, call in calls():
        named = parse(call).placeholders
        earned = parts_of(row).earned
        for _, part in (*earned[:1], *(each for each in earned if each[0] == "fg_miss")):
            as_a_target = part == "wr" and row.play == "pass" and named & {"rb", "te"}
            assert part in named or as_a_target or part.endswith(NOBODY), (where, call)


def test_a_pass_has_one_target_and_a_wording_for_any_kind_of_man():
    for where, row in ROWS:
        targets = [parse(call).placeholders & {"wr", "rb", "te"} for call in row.calls]
        if row.play == "pass":
            assert all(len(each) <= 1 for each in targets), where
            assert any(each <= {"wr"} for each in targets), where


def test_the_grammar_knows_every_word_that_follows_a_team():
    known = {word for kind in ("verbs", "modals", "adverbs", "others") for word in word_list(kind)}
    known |= {"are", "aren't", "were", "have", "haven't", "don't"}
    for wording in [call for _, _, call in calls()] + [each for wordings in phrases().values() for each in wordings]:
        after = re.findall(r"\{(?:team|opp|(?:opp_)?(?:name|title))\}(?:,? who)? ([a-z']+)", wording)
        assert known.issuperset(after), f"List the word in tables/announcer/grammar.toml: {wording}"


def test_a_rare_play_is_not_promised_as_a_snap():
    for where, row, call in calls(CHART_ROWS):
        assert row.effect.chart != "rare-plays" or not re.search(r"\b(snap|huddle)", call), where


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
