"""Gathers a game's beats into a story."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.club import Club
from games.engine.record import GameRecord
from games.engine.setup import FAVORED, UNDERDOG, Setup
from games.telling.announcer import Announcer
from games.telling.box.fill import filled_in
from games.telling.calls.cast import teams, unnamed_teams
from games.telling.facts.credits import Man
from games.telling.facts.era import era_of
from games.telling.facts.moment import Moment, lead_of, leader_in, moment_of
from games.telling.facts.style import Style
from games.telling.recap.headline import headline
from games.telling.recap.outcome import Outcome, Star, deciding_play
from games.telling.recap.recap import recap
from games.telling.recap.turning import turns
from games.telling.stored.briefing import Briefing
from games.telling.stored.figures import player_lines, player_of_the_game
from games.telling.stored.recent_wordings import after_hearing
from games.telling.stored.roster import Roster
from games.telling.stored.story import Beat, Highlight, Story


class Narrator:
    """Tells one game. It remembers what it has told, so asked again after a roll it tells only that roll."""

    def __init__(
        self,
        setup: Setup,
        *,
        away: Club,
        home: Club,
        seed: int,
        briefing: Briefing,
        rosters: Sequence[Roster],
        styles: tuple[Style, Style],
    ) -> None:
        """`rosters` are those that the briefing's lineups stand for."""
        self._announcer = Announcer(
            teams(away, home, briefing.edition),
            (rosters[0], rosters[1]),
            styles,
            setup=setup,
            briefing=briefing,
            seed=seed,
            era=era_of(home, briefing),
        )
        self._seed = seed
        self._heard = briefing.heard
        self._moments: list[Moment] = []
        self._highlights: list[Highlight] = []

    def can_go_on_with(self, record: GameRecord) -> bool:
        """Not after an undo, nor once the end has been told."""
        told = tuple(moment.given for moment in self._moments)
        return record.inputs[: len(told)] == told and not (told and self._moments[-1].after.over)

    def story(self, record: GameRecord) -> Story:
        """A game's story so far. More inputs never change an earlier beat."""
        for taken in record.steps[len(self._moments) :]:
            self._tell(self._announcer.in_style(moment_of(taken)))
        announcer, setup = self._announcer, record.setup
        ledger, voice = announcer.ledger, announcer.voice
        story = Story(
            highlights=tuple(self._highlights),
            line_score=tuple(setup.seated(period) for period in ledger.periods),
            tallies=setup.seated([ledger.tally(FAVORED), ledger.tally(UNDERDOG)]),
            players=announcer.credits.people,
        )
        if not record.state.over:
            return story
        story = filled_in(story, announcer.told, announcer.credits.squads, setup, self._seed)
        outcome = _outcome(announcer, self._moments, story)
        story = replace(story, headline=headline(outcome, voice), recap=recap(outcome, voice))
        if self._heard is None:
            return story
        return replace(story, heard=after_hearing(self._heard, voice.used))

    def _tell(self, moment: Moment) -> None:
        state, beat = moment.before, self._announcer.tell(moment)
        if self._moments and not self._moments[-1].ends_slot:
            under_way = self._highlights[-1]
            self._highlights[-1] = replace(under_way, beats=(*under_way.beats, beat))
        else:
            side = state.setup.seat(state.slot.side)
            self._highlights.append(Highlight(line=state.slot.line, period=state.period, side=side, beats=(beat,)))
        self._moments.append(moment)


def _outcome(announcer: Announcer, moments: list[Moment], story: Story) -> Outcome:
    ledger, occasion, setup = announcer.ledger, announcer.occasion, moments[0].before.setup
    winner, star = leader_in(ledger.score), None
    lines = player_lines(story)
    occasion.count_the_rest(lines)
    best = player_of_the_game(lines, story.score)
    if best and best.player:
        side = setup.seat(best.side)
        star = Star(Man(side, announcer.credits.squads[side].by_id[best.player.id]), best.figures)
    return Outcome(
        last=moments[-1],
        ledger=ledger,
        turns=turns(moments, story.beats, ledger.plays),
        star=star,
        news=sorted([*occasion.settled(ledger.score), *occasion.reached], key=lambda news: not news.is_major),
        records=occasion.records_after(ledger.score),
        winner=winner,
        margin=lead_of(winner, ledger.score),
        deficit=ledger.largest_deficit(winner),
        decider=deciding_play(ledger),
    )


def narrate_chaos(record: GameRecord, *, seed: int) -> tuple[Beat, ...]:
    """A Chaos play on its own. The offense is the away side."""
    announcer = Announcer(unnamed_teams(), ((), ()), setup=record.setup, briefing=Briefing(), seed=seed, alone=True)
    return tuple(announcer.tell(moment_of(taken)) for taken in record.steps)
