"""An act is held to what the announcer says, and not only to the drawing that it was made from."""

import gzip
import json
import re
from functools import cache
from itertools import combinations, pairwise, product
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from games.display.colours import contrast
from games.display.show import choreography
from games.display.show.casting import scorer_of
from games.display.show.film import filmed
from games.display.show.motion import ROOM
from games.display.show.stadium import CROSSBAR, UPRIGHT
from games.display.show.stage import place_at
from games.display.show.uniforms import uniforms
from games.engine.charts import charts
from games.engine.setup import AWAY, HOME
from games.telling.facts.action import action_of, stored_action
from games.telling.script.script import phrases
from games.telling.stored.names import surname
from games.telling.stored.story import Beat, Drawing, Ending, Move, Story
from tests.telling.games import UNNAMED, random_game, told, transcript

RELEASE = Path(__file__).parents[1] / "data" / "releases" / "1.0" / "export.json.gz"
act_of = cache(choreography.act_of)


@pytest.fixture(scope="module")
def lines():
    games = (transcript(random_game(seed, UNNAMED)) for seed in range(150))
    return [line for game in games for line in game.lines if line.beat.drawing]


def yards_gone(side, x):
    """From that side's own goal line."""
    return x if side == AWAY else 100 - x


def assert_ends_as_scored(beat):
    end = act_of(beat).ball[-1]
    touchdowns = [points for points in beat.points if points.kind == "touchdown"]
    points = (touchdowns or beat.points)[-1]  # where two are traded, the second is acted
    gone = yards_gone(points.side, end.x)
    if points.kind in ("field_goal", "extra_point"):
        assert (gone, abs(end.y) < UPRIGHT, end.height > CROSSBAR) == (110, True, True), beat.call
    else:
        assert 100 < gone <= 110, beat.call


def test_the_games_have_every_kind_of_play(lines):
    assert {line.beat.action.move for line in lines} == set(Move.__args__)
    assert {line.beat.action.ending for line in lines} == set(Ending.__args__)


def test_the_ball_ends_on_the_yard_line_that_the_call_names(lines):
    checked = 0
    for line in lines:
        names_another_spot = any("{spot}" in wording for key, _ in line.said for wording in phrases()[key])
        if names_another_spot or line.beat.action.move == "field_goal":
            continue
        act = act_of(line.beat)
        spot = act.line if line.beat.action.ending == "incomplete" else act.ball[-1].x  # that ball is brought back
        for side, club in enumerate(UNNAMED):
            for yard in re.findall(rf"(?:at|to|on|as) the (?:{club.city}|{club.nickname}) (\d+)[.,!]", line.beat.call):
                assert yards_gone(side, spot) == int(yard), line.beat.call
                checked += 1
    assert checked > 100


def test_a_score_ends_in_the_end_zone_or_between_the_posts(lines):
    for line in lines:
        if line.beat.points:
            assert_ends_as_scored(line.beat)


def test_a_touchdown_is_as_long_as_its_summary_says(lines):
    checked = 0
    for beat in (line.beat for line in lines if line.beat.tone == "touchdown" and not line.beat.action.laterals):
        if length := re.search(r"(\d+)-yard", beat.points[0].text):
            assert 100 - int(length[1]) in [yards_gone(beat.side, place.x) for place in act_of(beat).ball], beat.call
            checked += 1
    assert checked > 300


def test_a_kick_that_is_missed_does_not_end_between_the_posts(lines):
    for beat in (line.beat for line in lines if line.beat.action.move == "field_goal" and not line.beat.points):
        end = act_of(beat).ball[-1]
        assert yards_gone(beat.action.side, end.x) < 110 or abs(end.y) > UPRIGHT, beat.call


def test_a_kick_misses_on_the_side_that_its_row_says():
    checked = 0
    for row in (row for chart in charts().values() for row in chart.rows if row.play == "field_goal"):
        drawing = Drawing(start=70, end=108, path="kick")
        action = action_of(row, drawing, (AWAY, HOME), is_chaos=False)
        if action.ending not in ("wide", "left", "post"):
            continue
        beat = Beat(side=AWAY, given="", tone="stop", banner="", call="", clock=0, score=(0, 0), drawing=drawing)
        way = "left" if act_of(replace(beat, action=action)).ball[-1].y < 0 else "right"
        for said in re.findall(r"(?:[Ww]ide|the|it|starts) (left|right)\b", " ".join([row.label, *row.calls])):
            assert said == way, row.label
            checked += 1
    assert checked > 10


def test_whoever_ends_with_the_ball_is_under_it(lines):
    for beat in (line.beat for line in lines):
        act, action = act_of(beat), beat.action
        if action.ending in ("complete", "intercepted", "fumbled", "returned", "recovered"):
            holder = action.side if action.ending in ("complete", "recovered") else 1 - action.side
            whistle = act.ball[-1].time
            figure = act.figures[act.holders[whistle]]
            assert (figure.side, figure.steps[whistle][:2]) == (holder, pytest.approx(act.ball[-1][1:3])), beat.call


def test_nothing_goes_back_in_time_or_leaves_the_ground(lines):
    for act in (act_of(line.beat) for line in lines):
        assert 0 < act.seconds < 9
        assert all(before.time < after.time for before, after in pairwise(act.ball))
        assert all(-10 <= place.x <= 110 and abs(place.y) <= 26 for place in act.ball)
        for figure in act.figures:
            assert all(-14 <= step.x <= 114 and abs(step.y) <= 30 for step in figure.steps)


def test_there_are_eleven_a_side_and_nobody_jumps_across_the_field(lines):
    for beat in (line.beat for line in lines):
        act = act_of(beat)
        assert [sum(figure.side == side for figure in act.figures) for side in (AWAY, HOME)] == [11, 11], beat.call
        strides = [abs(after.x - before.x) for figure in act.figures for before, after in pairwise(figure.steps)]
        assert max(strides) < 8, beat.call


def test_nobody_stands_inside_another(lines):
    for beat in (line.beat for line in lines[::10]):
        for steps in zip(*(figure.steps for figure in act_of(beat).figures), strict=True):
            for one, other in combinations(steps, 2):
                assert abs(one.x - other.x) > ROOM[0] / 2 or abs(one.y - other.y) > ROOM[1] / 2, beat.call


def test_runners_face_the_way_that_they_go(lines):
    for figure in (figure for line in lines[::10] for figure in act_of(line.beat).figures):
        for before, step in pairwise(figure.steps):
            if step.move in ("run", "carry") and abs(step.x - before.x) > 0.5:
                assert step.facing * (step.x - before.x) > 0


def test_the_ball_stays_in_the_picture_on_a_phone(lines):
    for film in (filmed(act_of(line.beat)) for line in lines[::5]):
        for tick, x, y, height, _ in film.ball:
            middle_x, middle_y, zoom = film.camera[tick]
            assert abs(x - middle_x) < 107 * zoom / 100
            assert abs(y - height - middle_y) < 67 * zoom / 100


def test_whoever_carries_it_over_the_line_has_the_scorers_name():
    checked = 0
    for story in (told(**random_game(seed))[1] for seed in range(1, 60, 2)):
        for beat in story.beats:
            scorer = scorer_of(beat, story.players)
            if scorer and beat.drawing and (beat.action.ending == "complete" or not beat.action.laterals):
                act = act_of(beat, story.players)
                figure = act.figures[act.named[-1]]
                assert (figure.side, figure.name) == (scorer.side, surname(scorer.name)), beat.call
                assert figure.name.casefold() in beat.points[0].text.casefold() or beat.tone == "safety"
                checked += 1
    assert checked > 150


def test_teams_in_like_colours_wear_unlike_shirts():
    colours = ("#0b162a", "#c8102e", "#ffffff", "#ffee00", "#808080")
    for first, second, third in product(colours, repeat=3):
        away, home = (
            replace(club, primary=own, secondary=third) for club, own in zip(UNNAMED, (first, second), strict=True)
        )
        assert contrast(*(dict(worn.colours)["S"] for worn in uniforms(away, home)[:2])) > 3


def test_a_pass_is_thrown_in_an_arc_from_behind_the_line(lines):
    for beat in (line.beat for line in lines if line.beat.action.ending == "complete"):
        act, side = act_of(beat), beat.action.side
        thrown, caught = max(pairwise(act.ball), key=lambda leg: leg[1].arc)
        assert yards_gone(side, thrown.x) < yards_gone(side, act.line)
        assert place_at(act.ball, (thrown.time + caught.time) / 2).height > caught.height + 1


def test_a_beat_with_no_stored_action_is_given_the_one_that_it_would_have_had(lines):
    as_printed = [line.beat for line in lines if not line.moment.printed]  # as every beat of release 1.0 was
    same = [stored_action(replace(beat, action=None), beat.drawing) == beat.action for beat in as_printed]
    assert sum(same) > 0.995 * len(same)


def stories_in(value):
    if isinstance(value, dict) and "highlights" in value:
        yield msgspec.convert(value, Story)
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from stories_in(part)


def test_the_plays_of_release_1_0_are_acted_from_what_it_stored():
    stories = stories_in(json.loads(gzip.decompress(RELEASE.read_bytes())))
    beats = [beat for story in stories for beat in story.beats if beat.drawing]
    assert not any(beat.action for beat in beats)
    assert len({stored_action(beat, beat.drawing).move for beat in beats}) >= 7
    for beat in beats:
        if beat.points:
            assert_ends_as_scored(beat)
        elif stored_action(beat, beat.drawing).move != "field_goal":
            assert act_of(beat).ball[-1].x == beat.drawing.end, beat.call
