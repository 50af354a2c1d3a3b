"""Whatever the announcer says of the score, the clock or the result is so."""

import re
from itertools import pairwise
from random import Random
from typing import NamedTuple

from games.engine import Setup, replay
from games.engine.matchup import billing
from games.telling.script.script import phrases
from tests.telling.games import game, play_at_random, transcript
from tests.telling.prose import slip_in


class Facts(NamedTuple):
    """A beat, as the team that a phrase is about sees it."""

    was: int  # its lead before the beat
    now: int
    points: int  # its own
    earlier: list  # its lead after each earlier beat
    only_tries_follow: bool
    last: bool
    period: int
    clock: int


def won(facts):
    return facts.was <= 0 < facts.now and facts.only_tries_follow


CLAIMS = {
    "standing.opening": lambda f: f.now > 0 and not any(f.earlier),
    "standing.opening_at_last": lambda f: f.now > 0 and not any(f.earlier) and f.period > 2,
    "standing.first_lead": lambda f: f.now > 0 and max(f.earlier) <= 0,
    "standing.ahead_again": lambda f: f.was <= 0 < f.now and max(f.earlier) > 0,
    "standing.tied": lambda f: f.was < 0 == f.now,
    "standing.still_tied": lambda f: f.was == 0 == f.now,
    "standing.level_before_try": lambda f: f.now == 0 and not f.last,
    "standing.kick_would_tie": lambda f: f.now == -1 and not f.last,
    "standing.only_kick_would_tie": lambda f: f.now == -1 and not f.last,
    "standing.ahead_in_overtime": lambda f: f.now > 0 and f.period == 5 and not f.last,
    "whistle.tie_in_regulation": lambda f: f.last and f.now == 0 and f.period == 4,
    "whistle.overtime_with_answer": lambda f: not f.last and f.now == 0 and f.period == 4,
    "standing.two_would_tie": lambda f: f.now == -2 and not f.last,
    "standing.try_short": lambda f: f.was == f.now < 0,
    "standing.within_one_score": lambda f: -8 <= f.now < 0,
    "standing.closer": lambda f: -8 <= f.now < 0,
    "standing.far_behind": lambda f: f.now < -7,
    "standing.on_the_board": lambda f: f.now < 0 < f.points <= 8,
    "standing.too_late": lambda f: f.now < 0 and f.last,
    "standing.score": lambda f: f.now > 0,
    "standing.further_ahead": lambda f: f.was > 0,
    "standing.two_scores": lambda f: 8 <= f.now <= 16,
    "standing.unanswered": lambda f: f.now > 0 and f.points >= 17,
    "standing.piling_on": lambda f: f.now >= 21,
    "standing.wins_in_overtime": lambda f: won(f) and f.period > 4,
    "standing.wins_at_the_gun": lambda f: won(f) and (f.period, f.clock) == (4, 0),
    "standing.wins_late": lambda f: won(f) and f.period == 4 and 0 < f.clock < 15,
    "standing.wins_on_try": won,
    "kick.leads": lambda f: f.was > 0,
    "kick.two_scores": lambda f: 8 <= f.now <= 16,
    "kick.far_ahead": lambda f: f.now >= 21,
    "kick.ahead": lambda f: f.was == 0 < f.now,
    "kick.ties": lambda f: f.now == 0,
    "kick.trails": lambda f: f.now < 0,
    "next.answer": lambda f: f.now < 0 and f.period == 5 and not f.last,
    "next.sudden_death": lambda f: f.now == 0 and f.period == 5 and not f.last,
    "next.untimed_try": lambda f: f.clock == 0,
    "next.time_left": lambda f: f.clock > 9 and not f.last,
    "next.last_kickoff": lambda f: -8 <= f.now < 0 < f.clock,
    "whistle.runs_out": lambda f: 0 < f.clock < 15,
    "whistle.run_down": lambda f: f.last and f.now != 0 and f.clock > 0,
    "whistle.halftime": lambda f: f.period == 2 and f.now > 0,
    "whistle.halftime_level": lambda f: f.period == 2 and f.now == 0 < f.points,
    "whistle.halftime_scoreless": lambda f: f.period == 2 and f.now == 0 == f.points,
    "whistle.final": lambda f: f.last and f.now > 0,
    "whistle.final_score": lambda f: f.last and f.now > 0,
    "whistle.tie": lambda f: f.last and f.now == 0 and f.period == 5,
    "whistle.overtime": lambda f: not f.last and f.now == 0 and f.period == 4,
    "whistle.more_overtime": lambda f: not f.last and f.now == 0 and f.period > 4,
}


def lead(side, score):
    return score[side] - score[1 - side]


def finished(transcripts):
    return [told for told in transcripts if told.over]


def test_every_claim_is_true(transcripts):
    for told in finished(transcripts):
        for index, (beat, moment, said, before) in enumerate(told.lines):
            for key, side in said:
                if not key.startswith(("standing.", "whistle.")) and key not in CLAIMS:
                    continue
                leads = [lead(side, line.beat.score) for line in told.lines[:index]]
                facts = Facts(
                    was=lead(side, before),
                    now=lead(side, beat.score),
                    points=beat.score[side],
                    earlier=leads,
                    only_tries_follow=all(line.moment.is_try for line in told.lines[index + 1 :]),
                    last=index == len(told.lines) - 1,
                    period=moment.before.period,
                    clock=beat.clock,
                )
                if moment.row.effect.does == "trade_touchdowns":  # the lead was lost and won back within the beat
                    facts = facts._replace(was=0)
                assert CLAIMS[key](facts), (key, beat.call)


def test_every_half_and_game_gets_its_whistle(transcripts):
    for told in finished(transcripts):
        whistles = [key for line in told.lines for key, _ in line.said if key.startswith("whistle.")]
        whistles = [key for key in whistles if not key.startswith("whistle.run")]
        assert len(whistles) == len(told.story.line_score) - 2


def test_a_finished_game_is_summed_up(transcripts):
    for told in transcripts:
        story = told.story
        if not told.over:
            assert (story.headline, story.recap) == ("", "")
            continue
        assert 100 < len(story.recap) < 900, story.recap
        assert not slip_in(story.headline + ".")
        assert not any(story.score) or f"{max(story.score)}-{min(story.score)}" in story.recap


def test_the_headline_fits_the_game(transcripts):
    for told in finished(transcripts):
        story, (key, winner) = told.story, told.summed_up[0]
        margin, (edge, favorite) = lead(winner, story.score), billing(told.game["setup"])
        underdog = winner != favorite
        decider = max((line for line in reversed(told.lines)), key=lambda line: lead(winner, line.before) <= 0)
        fits = {
            "overtime": len(story.line_score) > 4,
            "shutout": min(story.score) == 0,
            "upset": underdog and edge == "favored",
            "shock": underdog and edge == "heavy",
            "rout": margin >= 21,
            "comeback": min(lead(winner, beat.score) for beat in story.beats) <= -10,
            "walk_off_kick": decider.beat.clock == 0 and decider.beat.tone == "field_goal",
            "walk_off": story.beats[-1].clock == 0 and story.beats[-1].side == winner,
            "held_off": margin <= 8 and story.beats[-1].clock < 15 + 120 * ("onside" in story.beats[-1].chart),
        }
        kind = key.removeprefix("headline.")
        assert (margin == 0) if kind in ("tie", "scoreless") else margin > 0
        assert fits.get(kind, True), story.headline


def text_of(told):
    return " ".join([told.story.headline, told.story.recap, *(f"{beat.call} {beat.note}" for beat in told.story.beats)])


def test_nothing_is_said_of_a_rule_that_is_not_in_play(transcripts):
    for told in transcripts:
        setup, text = told.game["setup"], text_of(told)
        if not setup.two_points:
            assert not re.search(r"two-point try|for two\b(?! )|two would|two more to tie", text)
        if not setup.has_overtime:
            assert not re.search(r"(?<!no )overtime|[Ff]ive periods", text.replace("half or of overtime", ""))


def test_one_score_is_seven_without_two_point_tries(transcripts):
    for told in transcripts:
        for beat, _, said, _ in told.lines:
            margin, one_score = abs(lead(0, beat.score)), told.game["setup"].one_score
            for key, _ in said:
                assert margin <= one_score or key != "standing.within_one_score"
                assert margin > one_score or not key.endswith(".two_scores")


def overtime_games():
    """Scoreless for four quarters, and then played at random."""
    for seed in range(120):
        rng = Random(seed)
        setup = Setup(
            1, "even", ties=seed % 2 == 0, overtime=("modified", "both")[seed % 3 > 0], two_points=seed % 5 > 0
        )
        inputs = [
            "34",
            "36",
            "45",
            "43",
            "34",
            "33",
            "35",
            "45",
            "45",
            "44",
            "45",
            "33",
            rng.choice(["11", "21", "24"]),
        ]
        yield transcript(game(setup, inputs + play_at_random(replay(setup, inputs).state, rng), seed))


def test_an_answered_score_does_not_win_and_an_answer_never_punts():
    told_games, answers = list(overtime_games()), 0
    test_every_claim_is_true(told_games)
    for told in told_games:
        for beat, moment, said, _ in told.lines:
            if not moment.after.over:
                assert not any(key.startswith(("standing.wins", "whistle.final")) for key, _ in said)
                assert "next score wins" not in beat.call or not (moment.after.answerable or moment.after.answering)
            if moment.before.answering and moment.rolled and moment.rolled.plays_on:
                answers += 1
                assert not beat.credits
                assert not re.search(r"(?<!no )punt|is good|wide", beat.call), beat.call
        if not told.story.beats[-1].points:
            assert not re.search("ended it on|won it for", told.story.recap), told.story.recap
    assert answers > 20


def test_a_thrown_out_roll_tells_nothing(transcripts):
    thrown_out = [beat for told in transcripts for beat in told.story.beats if beat.thrown_out]
    assert thrown_out
    for beat in thrown_out:
        assert (beat.call, beat.points, beat.credits, beat.drawing) == ("", (), (), None)
        assert "roll again" in beat.note
        assert "touchdown" not in beat.note.lower()


def test_a_recap_has_the_tying_score_and_a_headline_the_comeback(transcripts):
    for told in finished(transcripts):
        story = told.story
        if len(story.line_score) > 4 and any(map(any, story.line_score[:4])):
            assert "tied it" in story.recap
        deficit = story.tallies[story.score[1] > story.score[0]].largest_deficit
        if deficit >= 10 and story.score[0] != story.score[1]:
            assert re.search(rf"\b{deficit}\b", story.headline), story.headline
        assert not re.search(r"-yard (pass|run)(?![^.]*touchdown)", story.recap)


def test_desperate_calls_come_in_the_last_five_minutes(transcripts):
    for told in transcripts:
        for beat, moment, _, _ in told.lines:
            if moment.before.need.startswith(("choose-kickoff", "choose-fourth")):
                assert beat.clock <= 300


def test_a_last_field_goal_that_loses_is_not_told_as_a_plan(transcripts):
    for told in finished(transcripts):
        beat, moment, _, _ = told.lines[-1]
        if beat.tone == "field_goal" and moment.lead_after < 0:
            assert phrases()["too_late.field_goal"] in [offered for offered, _ in told.draws]


def test_a_pin_and_a_distance_are_carried_into_the_next_call(transcripts):
    pins = 0
    for told in transcripts:
        for last, line in pairwise(told.lines):
            if line.moment.before.pinned and line.moment.row.play != "drive" and line.beat.drawing:
                yard_line = min(last.beat.drawing.end, 100 - last.beat.drawing.end)
                if last.moment.row.play in ("punt", "run", "interception"):
                    pins += 1
                    assert re.search(rf" {yard_line}\b", line.beat.call), (last.beat.call, line.beat.call)
            distance = re.search(r"fourth and (\d+)", last.beat.call)
            if distance and line.moment.before.need == "choose-fourth-long":
                assert re.search(rf"\b{distance[1]}\b", line.beat.call)
    assert pins


def test_a_team_that_was_out_of_reach_is_not_said_to_have_been_held_off():
    """The favorite leads by 10 and gives up a field goal on the last possession."""
    inputs = "42 16 42 64 44 43 63 32 44 36 41 24 61 22 kick 31 46 go 26 65 11"
    told = transcript(game(Setup(1, "favored"), inputs.split(), 0))
    assert "result.win" in dict(told.summed_up)


def test_a_call_says_safety_and_gives_a_nickname_once_with_a_man_and_a_spot(transcripts):
    for told in transcripts:
        one_city = told.game["away"].city == told.game["home"].city  # then a yard line has only the nickname to go by
        for beat in told.story.beats:
            assert beat.tone != "safety" or "safety" in beat.call.lower()
            assert one_city or not re.search(r"[Tt]he (\w+)' [A-Z][^.!?]* the \1 \d", beat.call), beat.call


def test_nobody_celebrates_a_touchdown_that_leaves_them_well_behind(transcripts):
    for told in transcripts:
        for beat, _, said, _ in told.lines:
            assert all(lead(side, beat.score) >= -2 for key, side in said if key == "signal.whose_touchdown")


def test_a_recap_says_when_a_lead_is_won_back(transcripts):
    again = [(told, side) for told in transcripts for key, side in told.summed_up if key == "turn.ahead_again"]
    assert again
    for told, side in again:
        leading = [lead(side, beat.score) > 0 for beat in told.story.beats]
        assert sum(now and not was for was, now in pairwise([False, *leading])) >= 2
