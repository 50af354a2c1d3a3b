"""A finished game in a paragraph: the result, what it settled, the plays that turned it, and who stood out."""

from games.engine.scoresheet import OVERTIME
from games.engine.state import State
from games.telling.calls.ledger import ScoringPlay
from games.telling.calls.voice import Fact, Voice
from games.telling.facts.clock import PERIOD, TWO_MINUTES
from games.telling.facts.credits import Man
from games.telling.facts.moment import lead_of
from games.telling.facts.parts import NOBODY
from games.telling.recap.outcome import COMEBACK, Outcome
from games.telling.recap.turning import Turn
from games.telling.script.script import fixed, in_words, phrases
from games.telling.script.wording import clock_text, score_text
from games.words import counted

_TURNS = 3  # told in a recap, unless more are needed to explain the result
_WORTH_TELLING = 0.04  # of the win chance
_NEWS = 2
_CLOSING = {2: TWO_MINUTES, 4: 5 * 60}  # from here on, a period's plays are told with the clock
_MANY = {"takeaways": 3, "sacks": 4}


def recap(outcome: Outcome, voice: Voice) -> str:
    voice.look_back()
    sentences = [voice.say(f"result.{outcome.kind}", outcome.winner, **outcome.facts)]
    sentences += [voice.say(f"meaning.{news.key}", news.side, **news.facts) for news in outcome.news[:_NEWS]]
    told = turning_points(outcome)
    first_half = [turn for turn in told if turn.moment.before.period <= 2]
    times = _times(told)
    sentences += [_turn(turn, times[turn], outcome, voice) for turn in first_half]
    if len(told) < _TURNS or (len(told) == _TURNS and not first_half):
        sentences.append(_halftime(outcome, first_half, voice))
    sentences += [_turn(turn, times[turn], outcome, voice) for turn in told[len(first_half) :]]
    sentences += [_star(outcome, voice), _figure(outcome, voice)]
    if (records := outcome.records) and not outcome.news:
        sentences.append(voice.say(f"records.{records.key}", records.side, **records.facts))
    return " ".join(filter(None, sentences))


def turning_points(outcome: Outcome) -> list[Turn]:
    """The possessions that moved the win chance most, with any that the result cannot be told without, in order."""
    needed = (outcome.decider, _tying_play(outcome), _low_point(outcome))
    chosen = [turn for turn in outcome.turns if turn.play and turn.play in needed]
    by_swing = sorted(outcome.turns, key=lambda turn: -turn.swing)
    tellable = [turn for turn in by_swing if turn.swing >= _WORTH_TELLING and (turn.play or _stop(turn))]
    for rank, turn in enumerate(tellable):
        if turn not in chosen and (rank == 0 or len(chosen) < _TURNS):
            chosen.append(turn)
    return [turn for turn in outcome.turns if turn in chosen]


def _tying_play(outcome: Outcome) -> ScoringPlay | None:
    """The score that sent the game to overtime."""
    if len(outcome.ledger.periods) < OVERTIME:
        return None
    return next((play for play in reversed(outcome.ledger.plays) if play.period < OVERTIME), None)


def _low_point(outcome: Outcome) -> ScoringPlay | None:
    if not outcome.margin or outcome.deficit < COMEBACK:
        return None
    plays = reversed(outcome.ledger.plays)
    return next(play for play in plays if lead_of(outcome.winner, play.after) == -outcome.deficit)


def _times(told: list[Turn]) -> dict[Turn, str]:
    times, last = {}, ""
    for turn in told:
        when = _when(turn.moment.before.period, turn.beat.clock)
        times[turn] = fixed("when.soon_after") if when == last and turn.beat.clock else when
        last = "" if when == last else when
    return times


def _turn(turn: Turn, when: str, outcome: Outcome, voice: Voice) -> str:
    before, play = turn.moment.before, turn.play
    if play:
        key = f"turn.{_score_key(play, outcome)}"
        noun = "play.safety" if play.kind == "safety" else f"play.{play.how.key}"
        return voice.say_with_play(key, play.side, noun, play.how.facts, when=when, score=score_text(play.after))
    facts: dict[str, Fact] = {"when": when, "standing": _standing(before, voice)}
    key = _stop(turn)
    for credit in turn.beat.credits:
        side = before.setup.seat(credit.side)
        player = voice.squads[side].by_id.get(credit.player)
        if player and (key, credit.feat) in (("interception", "pick"), ("missed_kick", "fg_miss")):
            key, facts["player"] = f"{key}_by", Man(side, player)
        if credit.feat == "fg_miss":
            facts["yards"] = credit.yards
    return voice.say(f"stop.{key}", before.side, **facts)


def _standing(state: State, voice: Voice) -> str:
    if state.score == (0, 0):
        return voice.phrase("when.scoreless")
    standing = "level"
    if state.lead:
        standing = "ahead" if state.lead > 0 else "behind"
    return voice.phrase(f"when.{standing}").format(score=score_text(state.score))


def _score_key(play: ScoringPlay, outcome: Outcome) -> str:
    was, now = lead_of(play.side, play.before), lead_of(play.side, play.after)
    if play is _low_point(outcome):
        return "high_water"
    if now == 0:
        return "forced_overtime" if play is _tying_play(outcome) else "tied"
    if now < 0:
        return "try_failed" if play.kind == "touchdown" and not play.try_kind and now >= -2 else "closer"
    if was > 0:
        return "further_ahead"
    if play is not outcome.decider:
        earlier = outcome.ledger.plays[: outcome.ledger.plays.index(play)]
        if any(lead_of(play.side, other.after) > 0 for other in earlier):
            return "ahead_again"
        return "ahead" if earlier else "opened"
    if play.period >= OVERTIME:
        ended_it = outcome.turns[-1].play is play and not play.try_kind
        return "won_in_overtime" if ended_it else "decided_overtime"
    if play.try_kind == "two_points" and now <= 2:
        return "went_for_two"
    if play.period == 4 and play.clock <= TWO_MINUTES:
        return "won_late"
    return "led_throughout" if play is outcome.ledger.plays[0] else "ahead_for_good"


def _stop(turn: Turn) -> str:
    """How a possession came to nothing, if that is worth a sentence."""
    moment, action = turn.moment, turn.beat.action
    before, row = moment.before, moment.row
    if moment.is_chaos:
        return "laterals"
    if before.need == "onside":
        return "onside"
    if "takeaway" in row.opponent_stats:
        return "interception" if row.play == "interception" else "fumble"
    if action and action.move == "field_goal":
        return "missed_kick" if row.by != NOBODY else "botched_kick"
    if before.need.startswith(("fourth", "goal-line")) or row.on_downs:
        return "downs"
    if before.period < 4 or before.need.startswith(("choose", "kick-return")):
        return ""
    if before.period >= OVERTIME and not before.lead:
        return "stalled_in_overtime"
    if before.lead > 0:
        return "ran_out_the_clock" if moment.after.over else "gave_it_back"
    return "last_drive" if moment.after.over else "stalled"


def _halftime(outcome: Outcome, told: list[Turn], voice: Voice) -> str:
    first, second = outcome.ledger.periods[:2]
    half = first[0] + second[0], first[1] + second[1]
    if any(turn.play and turn.play.after == half for turn in told):  # that score has just been given
        return ""
    if not any(half):
        return voice.say("course.halftime_scoreless", 0)
    key = "halftime_level" if half[0] == half[1] else "halftime"
    return voice.say(f"course.{key}", int(half[1] > half[0]), score=score_text(half))


def _star(outcome: Outcome, voice: Voice) -> str:
    star = outcome.star
    if star is None:
        return ""
    (feat, count), ground = star.best, star.ground
    if ground and ground.touchdowns >= count:
        scores = ""
        if ground.touchdowns:
            key = "figure.and_a_score" if ground.touchdowns == 1 else "figure.and_scores"
            scores = fixed(key).format(count=in_words(ground.touchdowns))
        gained, catches = f"{ground.yards} yards{scores}", counted(star.figures.catches, "catch")
        return voice.say(f"figure.{ground.way}", star.man.side, player=star.man, gained=gained, catches=catches)
    return voice.say(f"figure.{feat}", star.man.side, player=star.man, count=in_words(count)) if count > 1 else ""


def _figure(outcome: Outcome, voice: Voice) -> str:
    winner = outcome.winner
    for side in (winner, 1 - winner):
        for position, player in voice.squads[side].injuries:
            who = Man(side, player) if player else fixed(f"position.{position}")
            return voice.say("figure.hurt", side, player=who)
    counts = outcome.ledger.counts[winner]
    for stat, many in _MANY.items():
        if counts[stat] >= many:
            return voice.say(f"figure.{stat}", winner, count=in_words(counts[stat]))
    return ""


def _when(period: int, clock: int) -> str:
    if period > OVERTIME:
        later = phrases()["when.later_overtime"]
        return later[min(period - OVERTIME, len(later)) - 1]
    if period in (2, 4, OVERTIME) and not clock:
        key = f"expiry_{period}"
    elif period == OVERTIME or clock <= _CLOSING.get(period, -1):
        key = f"clock_{period}"
    else:
        stage = phrases()["when.stage"][min(2, 3 * (PERIOD - clock) // PERIOD)]
        return f"{stage} {fixed(f'when.quarter_{period}')}"
    return fixed(f"when.{key}").format(clock=clock_text(clock))
