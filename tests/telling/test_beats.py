"""Rules that hold for every beat of every game."""

import re
from itertools import pairwise

from games.engine.setup import AWAY
from games.telling.script.wording import parse
from tests.telling.games import NAMED, NAMES
from tests.telling.prose import slip_in

PLAYERS = {"qb": "quarterback", "rb": "running_back", "wr": "receiver"}


def lines_of(transcripts):
    return ((told, line) for told in transcripts for line in told.lines)


def test_there_is_one_beat_for_each_input(transcripts):
    for told in transcripts:
        assert [beat.given for beat in told.story.beats] == told.game["inputs"]


def test_the_prose_is_clean(transcripts):
    for told in transcripts:
        for text in (told.story.recap, *(text for beat in told.story.beats for text in (beat.call, beat.note))):
            assert not text or not slip_in(text)
        assert all(bool(beat.call) != beat.thrown_out and 0 < len(beat.banner) <= 30 for beat in told.story.beats)


def test_no_wording_repeats_while_another_is_unused(transcripts):
    for told in transcripts:
        used = set()
        for offered, drawn in told.draws:
            assert drawn not in used or used.issuperset(offered), drawn
            used.add(drawn)


def test_the_clock_only_runs_down(transcripts):
    for told in transcripts:
        times = [(highlight.period, -beat.clock) for highlight in told.story.highlights for beat in highlight.beats]
        assert times == sorted(times)
        assert all(0 <= -clock <= 900 for _, clock in times)


def test_the_clock_suits_the_play(transcripts):
    for told in transcripts:
        for previous, (beat, moment, _, _) in pairwise(told.lines):
            slot = moment.before.slot
            if slot.table:
                assert beat.clock > (0 if slot.period in (1, 3) else 120)
                continue
            assert beat.clock <= 120
            if moment.is_try:
                assert beat.clock == previous.beat.clock
            elif moment.is_chaos:
                assert beat.clock == 0
            elif moment.row.effect.time or not (
                moment.ends_slot or moment.try_to_come or "runback" in moment.after.need
            ):
                assert beat.clock > 0
            if re.search("time expires|at the gun|[Ll]ast.play", moment.row.label):
                assert beat.clock == 0


def test_a_try_takes_no_time(transcripts):
    for told in transcripts:
        assert all(line.beat.clock == last.beat.clock for last, line in pairwise(told.lines) if line.moment.is_try)


def test_points_add_up_everywhere(transcripts):
    for told in transcripts:
        story = told.story
        for beat, _, _, before in told.lines:
            gained = [sum(points.points for points in beat.points if points.side == side) for side in (0, 1)]
            assert beat.score == (before[0] + gained[0], before[1] + gained[1])
            assert not beat.points or beat.side == beat.points[-1].side
        assert len(story.line_score) == story.highlights[-1].period
        for side, tally in enumerate(story.tallies):
            kinds = [points.kind for beat in story.beats for points in beat.points if points.side == side]
            assert (tally.touchdowns, tally.field_goals) == (kinds.count("touchdown"), kinds.count("field_goal"))
            assert sum(period[side] for period in story.line_score) == story.score[side]


def test_a_touchdown_is_called_one_and_a_stopped_one_is_not(transcripts):
    for _, (beat, moment, _, _) in lines_of(transcripts):
        if beat.tone == "touchdown":
            assert re.search("touchdown|scor|six", beat.call.lower()), beat.call
        if moment.rolled and moment.rolled.stopped:
            assert (beat.tone, beat.points) == ("stop", ())
            assert "injury cancels it" in beat.note
        assert (beat.tone == "touchdown") == any(points.kind == "touchdown" for points in beat.points)


def test_a_score_that_opens_a_highlight_names_the_scorer(transcripts):
    for told in transcripts:
        clubs = told.game["away"], told.game["home"]
        for beat in (highlight.beats[0] for highlight in told.story.highlights):
            if beat.points:
                assert clubs[beat.side].nickname in beat.call or clubs[beat.side].city in beat.call, beat.call


def test_the_team_that_stalled_is_the_one_that_punts(transcripts):
    for told, (_, moment, said, _) in lines_of(transcripts):
        assert all(side == told.seat(moment.before.side) for key, side in said if key == "next.punt")


def test_a_series_or_a_return_after_a_conversion_is_bridged(transcripts):
    for told in transcripts:
        for last, line in pairwise(told.lines):
            row = line.moment.row
            if last.moment.row.effect.does == "first_down" and row.spot and row.play in ("drive", "punt_return"):
                assert any(key.startswith("bridge.") for key, _ in line.said), line.beat.call


def test_only_an_even_game_has_notes_on_even_games(transcripts):
    for _, (beat, moment, _, _) in lines_of(transcripts):
        assert ("even game" in beat.note) == (moment.row.when == "favored" and moment.before.setup.edge == "even")


def test_a_score_is_drawn_at_the_right_end_and_at_its_length(transcripts):
    for _, (beat, moment, _, _) in lines_of(transcripts):
        if beat.tone not in ("touchdown", "field_goal", "safety"):
            continue
        start, end = (100 - place if beat.side == AWAY else place for place in (beat.drawing.start, beat.drawing.end))
        posts = beat.drawing.posts if beat.tone == "field_goal" else 10
        assert end < 0 or end == posts == 0
        assert start > 0
        length = re.match(r"(\d+)-yard", beat.points[0].text)
        if length and not moment.is_chaos and moment.row.effect.does != "trade_touchdowns":
            assert int(length[1]) == start + (7 + posts) * (beat.tone == "field_goal")
            low, high = moment.row.yards or (1, 109)
            assert low <= int(length[1]) + 10 - posts <= high
            if all("yards" in parse(call).placeholders for call in moment.row.calls):
                assert re.search(rf"\b{length[1]}\b", beat.call)


def test_a_drive_goes_on_from_where_it_was_or_says_why_not(transcripts):
    for told in transcripts:
        for last, line in pairwise(told.lines):
            if line.beat.chart != "scoring" or last.moment.row.effect.chart != "scoring" or line.moment.row.snap:
                continue
            left_at = last.beat.drawing.end
            if last.moment.row.play == "pass" and not (last.moment.row.yards or last.moment.row.snap):  # incomplete
                left_at = last.beat.drawing.start
            gained = (line.beat.drawing.start - left_at) * (1 if line.beat.side == AWAY else -1)
            bridges = {key for key, _ in line.said if key.startswith("bridge.")}
            is_led_in = re.match(r"[\w ]+(later|after|afterward|long),", line.beat.call)
            assert (gained < 0) == bool(bridges - {"bridge.long_and_quick"})
            assert (gained > 0) == bool(is_led_in or "bridge.long_and_quick" in bridges)
            assert gained <= 12 or not re.match("Moments later|Only a moment later", line.beat.call)


def test_an_injured_starter_is_not_named_again(transcripts):
    checked = 0
    for told in (told for told in transcripts if told.game["away"] is NAMED[0]):
        gone = set()
        for beat, moment, _, _ in told.lines:
            text = " ".join([beat.call, *(points.text for points in beat.points)])
            assert not any(name in text for name in gone), text
            checked += bool(gone)
            if moment.row.injured:
                gone.add(NAMES[NAMED[told.seat(moment.before.side)]][PLAYERS[moment.row.injured]])
    assert checked


def test_a_note_explains_every_changed_number(transcripts):
    for _, (beat, moment, _, _) in lines_of(transcripts):
        if moment.rolled and moment.rolled.number != moment.rolled.fell:
            assert str(moment.rolled.fell) in beat.note
            assert beat.note.count(f" {beat.number}")
