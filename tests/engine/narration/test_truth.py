"""Whatever the announcer says of the score, the clock or the result is so."""

from typing import NamedTuple

from tests.engine.narration.prose import slip_in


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
    "standing.two_would_tie": lambda f: f.now == -2 and not f.last,
    "standing.try_short": lambda f: f.was == f.now < 0,
    "standing.within_one_score": lambda f: -8 <= f.now < 0,
    "standing.closer": lambda f: -8 <= f.now < 0,
    "standing.far_behind": lambda f: f.now < -8,
    "standing.on_the_board": lambda f: f.now < 0 < f.points <= 8,
    "standing.too_late": lambda f: f.now < 0 and f.last,
    "standing.score": lambda f: f.now > 0,
    "standing.further_ahead": lambda f: f.was > 0,
    "standing.two_scores": lambda f: 9 <= f.now <= 16,
    "standing.unanswered": lambda f: f.now > 0 and f.points >= 17,
    "standing.piling_on": lambda f: f.now >= 21,
    "standing.wins_in_overtime": lambda f: won(f) and f.period > 4,
    "standing.wins_at_the_gun": lambda f: won(f) and (f.period, f.clock) == (4, 0),
    "standing.wins_late": lambda f: won(f) and f.period == 4 and 0 < f.clock < 15,
    "standing.wins_on_try": won,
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
        assert 3 <= story.recap.count(".") <= 5, story.recap
        assert not slip_in(story.headline + ".")
        assert not any(story.score) or f"{max(story.score)}-{min(story.score)}" in story.recap


def test_the_headline_fits_the_game(transcripts):
    for told in finished(transcripts):
        story, (key, winner) = told.story, told.summed_up[0]
        margin, edge = lead(winner, story.score), told.game["setup"].edge
        underdog = winner == told.seat(1)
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
