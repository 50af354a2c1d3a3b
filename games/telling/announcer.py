"""Turns each moment of a game into a beat, remembering only what has already been told.

The facts come first: where the ball went, when, and who had it. The words are then chosen to fit them.
"""

from msgspec.structs import replace

from games.engine.chaos import FIELD
from games.engine.flow import LAST_KICKOFF_YARDS
from games.engine.setup import HOME, Setup
from games.engine.year_rules import YearRules, rules_of
from games.telling.box.crews import OnField
from games.telling.box.shown import ToldPlay
from games.telling.calls import context
from games.telling.calls.call import call_of
from games.telling.calls.cast import TeamNames
from games.telling.calls.laterals import place_lateral, tell_lateral
from games.telling.calls.ledger import HowScored, Ledger, by_laterals
from games.telling.calls.notes import notes
from games.telling.calls.occasion import Occasion
from games.telling.calls.voice import Voice
from games.telling.facts.action import action_of
from games.telling.facts.ball import Ball
from games.telling.facts.clock import Clock
from games.telling.facts.credits import Casting, Credits
from games.telling.facts.era import in_its_time
from games.telling.facts.field import OWN_END_ZONE, Placed
from games.telling.facts.luck import Luck, streams
from games.telling.facts.moment import Moment
from games.telling.facts.restyling import restyled
from games.telling.facts.squad import Squad
from games.telling.facts.style import AVERAGE, Style
from games.telling.facts.tone import banner_of, tone_of
from games.telling.script.script import fixed
from games.telling.stored.briefing import Briefing
from games.telling.stored.roster import Roster
from games.telling.stored.story import Beat, Drawing, Points

_TODAY = rules_of(None)


class Announcer:
    """`teams`, `rosters` and `styles` are (away, home). `alone` is for a Chaos play outside any game."""

    def __init__(
        self,
        teams: tuple[TeamNames, TeamNames],
        rosters: tuple[Roster, Roster],
        styles: tuple[Style, Style] = (AVERAGE, AVERAGE),
        *,
        setup: Setup,
        briefing: Briefing,
        seed: int,
        era: YearRules = _TODAY,
        alone: bool = False,
    ) -> None:
        self._setup = setup
        self._seats = setup.seat(0), setup.seat(1)
        self._alone = alone
        field_luck, credit_luck, word_luck = streams(seed)
        squads = setup.seated(
            [
                Squad(roster, style, lineup.starter, credit_luck)
                for roster, style, lineup in zip(rosters, styles, briefing.lineups, strict=True)
            ]
        )
        self.credits = Credits(squads, setup, credit_luck if briefing.edition >= 3 else None)
        self.voice = Voice(setup.seated(teams), squads, word_luck, briefing.heard or "")
        self.ledger = Ledger(self.voice)
        self.occasion = Occasion(briefing.stakes, setup, self.voice)
        self.told: list[ToldPlay] = []  # for the box score
        self._clock = Clock(field_luck)
        self._ball = Ball(field_luck, era.posts)
        self._era = era
        self._has_styles = setup.marks is not None and briefing.edition >= 3
        self._style_luck = Luck(f"style {seed}")
        self._is_first = True
        self._kick_blocked = False
        self._laterals: HowScored | None = None
        self._marks_used = 0  # on this roll so far: up if positive, down if negative

    def in_style(self, moment: Moment) -> Moment:
        """The moment as its year would have it. True to life it is also as these teams would play it."""
        moment = in_its_time(moment, self._era, self._style_luck)
        return restyled(moment, self.credits.squads, self._style_luck) if self._has_styles else moment

    def tell(self, moment: Moment) -> Beat:
        if moment.thrown_out:
            return self._thrown_out(moment)
        voice, ball, rolled, side = self.voice, self._ball, moment.rolled, moment.before.side
        placed = place_lateral(moment) if moment.is_chaos else ball.place(moment)
        clock = self._clock.run(moment, next_snap=ball.is_next_snap(moment, placed))
        ball.settle_distance(moment)
        casting, how = self._settle(moment, placed)
        squad = self.credits.squads[side]
        self.told.append(ToldPlay(moment, placed, casting, clock, OnField(squad.passer, squad.out)))
        self.ledger.enter(moment)
        points = self._points(moment, how, casting, clock) if how else ()

        said = [self.occasion.billing()] if self._is_first else []
        if self._marks_used:
            said.append(context.marks_in_passing(moment, self._marks_used, voice))
        said += tell_lateral(moment, voice) if moment.is_chaos else call_of(moment, placed, casting, ball, voice)
        if casting.bit_player:
            key = "named.scorer" if moment.scores else "named.maker"
            said.append(voice.say(key, casting.bit_player.side, player=casting.bit_player))
        if casting.credits:
            said += self.occasion.milestones(casting.credits)
        if not self._alone:
            said += context.aftermath(moment, self.ledger, clock, voice, kick_blocked=self._kick_blocked)
        if moment.after.over:
            said.append(self.occasion.at_the_whistle(moment.after.score))
        self._remember(moment, placed, casting)
        if moment.fumbled_kickoff:
            said.append(voice.say("next.fumbled_kickoff", side, to_go=ball.recover_kickoff()))

        drawing, score = self._drawing(moment, placed) if placed else None, moment.after.score
        seats = self._seats[side], self._seats[1 - side]
        return Beat(
            side=points[-1].side if points else self._seats[side],
            given=moment.given,
            chart=rolled.chart if rolled else "",
            number=rolled.number if rolled else 0,
            tone=tone_of(moment),
            banner=banner_of(moment, placed, keeper=casting.keeper),
            call=" ".join(filter(None, said)),
            note=" ".join(notes(moment, voice)),
            clock=clock,
            score=(score[self._seats[0]], score[self._seats[1]]),
            points=points,
            drawing=drawing,
            action=action_of(moment.row, drawing, seats, is_chaos=moment.is_chaos) if drawing else None,
            credits=tuple(casting.credits),
        )

    def _thrown_out(self, moment: Moment) -> Beat:
        assert moment.rolled
        self.ledger.reach(moment.before.period)
        self._marks_used += moment.before.marks - moment.after.marks
        return Beat(
            side=self._seats[moment.before.side],
            given=moment.given,
            chart=moment.rolled.chart,
            number=moment.rolled.number,
            tone="choice",
            banner=fixed("banner.thrown_out"),
            call="",
            note=" ".join(notes(moment, self.voice)),
            clock=self._clock.unmoved(moment),
            score=self._setup.seated(moment.after.score),
            thrown_out=True,
        )

    def _settle(self, moment: Moment, placed: Placed | None) -> tuple[Casting, HowScored | None]:
        """Who did it, and how it goes into the scorer's book if it scores."""
        if moment.is_chaos:
            if self._laterals is None:
                kickoff = moment.before.to_go == LAST_KICKOFF_YARDS and not self._alone
                self._laterals = by_laterals("kick_return" if kickoff else "pass", moment.before.to_go)
            how = self._laterals
            casting = self.credits.settle_laterals(moment, from_kickoff=how.play != "pass", yards=how.yards)
            return casting, replace(how, scorer=casting.bit_player)
        row, casting = moment.row, self.credits.settle(moment, placed)
        if not moment.scores:
            return casting, None
        earned, men = casting.parts.earned, casting.men
        scorer = men.get(earned[0][1]) if earned else None
        passer = next((men.get(part) for feat, part in earned if feat == "pass_td"), None)
        return casting, HowScored(row.play, placed.yards if placed else 0, row.summary, scorer, passer)

    def _points(self, moment: Moment, how: HowScored, casting: Casting, clock: int) -> tuple[Points, ...]:
        points: list[Points] = []
        for scored in moment.scores:
            if points and moment.row.effect.does == "trade_touchdowns":
                run_back = replace(by_laterals("kick_return"), scorer=casting.bit_player)
                how = HowScored("pass") if scored.side == moment.before.side else run_back
            text = self.ledger.add(scored, how, clock)
            points.append(Points(side=self._seats[scored.side], kind=scored.kind, points=scored.points, text=text))
        return tuple(points)

    def _remember(self, moment: Moment, placed: Placed | None, casting: Casting) -> None:
        row = moment.row
        if row.injured:
            squad, hurt = self.credits.squads[moment.before.side], casting.men.get(row.injured)
            if row.injured == "qb":
                squad.lose("qb", squad.passer)
            else:
                squad.lose(row.injured, hurt.player if hurt else None)
            self.voice.learn_names()
        if row.effect.does == "again":
            self._kick_blocked = row.blocked
        self._marks_used, self._is_first = 0, False
        self._ball.move(moment, placed)

    def _drawing(self, moment: Moment, placed: Placed) -> Drawing:
        if moment.row.effect.does == "trade_touchdowns":  # the kickoff return is the play to see
            placed = replace(placed, start=5, end=OWN_END_ZONE, path="ground")
        start, end = placed.start, placed.end
        if self._seats[moment.before.side] != HOME:
            start, end = FIELD - start, FIELD - end
        return Drawing(start=start, end=end, path=placed.path, posts=self._era.posts)
