"""True to life, teams score and turn the ball over in their own ways, and nothing else changes."""

from collections import Counter
from random import Random

import pytest

from games.engine import Setup, play_out, replay, start
from games.engine.setup import sheet_in_rotation
from games.nfl.real_players import real_roster
from games.nfl.teams import team_seasons
from games.season.plan import TRUE_TO_LIFE
from games.season.players.made_up import open_roles
from games.telling.stored.briefing import EDITION, Briefing
from tests.telling.games import transcript


def games_of(key, count, *, edition=EDITION, by_the_book=False):
    """At home to the 1985 Giants."""
    away, home = team_seasons()["1985-NYG"].club, team_seasons()[key].club
    for seed in range(count):
        sheet = sheet_in_rotation(seed)
        setup = (
            Setup(sheet) if by_the_book else TRUE_TO_LIFE.setup(away, home, sheet=sheet, neutral=False, playoff=False)
        )
        inputs = play_out(start(setup), Random(seed))[1]
        yield transcript(
            {
                "setup": setup,
                "inputs": inputs,
                "away": away,
                "home": home,
                "seed": seed,
                "rosters": (real_roster("1985-NYG"), real_roster(key)),
                "briefing": Briefing(edition=edition),
            }
        )


@pytest.mark.parametrize(("key", "thrown"), [("1984-MIA", 0.81), ("1978-NE", 0.33), ("1985-SEA", 0.76)])
def test_a_team_throws_its_real_part_of_its_touchdowns(key, thrown):
    feats = Counter(
        credit.feat
        for told in games_of(key, 120)
        for beat in told.story.beats
        for credit in beat.credits
        if credit.side
    )
    assert feats["catch_td"] / (feats["catch_td"] + feats["run_td"]) == pytest.approx(thrown, abs=0.07)


@pytest.mark.parametrize("how", [{"by_the_book": True}, {"edition": 2}])
def test_by_the_book_and_in_a_game_from_release_2_every_row_is_as_printed(how):
    assert not any(line.moment.printed for told in games_of("2007-NE", 25, **how) for line in told.lines)


def test_a_row_told_another_way_keeps_its_effect_respects_injuries_and_says_so(transcripts):
    told_as = Counter()
    for told in transcripts:
        assert told.story.score == told.game["setup"].seated(replay(told.game["setup"], told.game["inputs"]).final)
        for line in told.lines:
            moment = line.moment
            if moment.printed:
                told_as[moment.printed.play, moment.row.play] += 1
                assert moment.row.effect == moment.printed.effect
                assert (moment.before.side, moment.row.play) not in moment.before.hurt
                assert f"{line.beat.number} here is" in line.beat.note
    assert set(told_as) == {("pass", "run"), ("run", "pass"), ("interception", "fumble")}


def test_a_long_touchdown_has_a_scorer_where_the_roster_is_a_real_one(transcripts):
    real = [
        told
        for told in transcripts
        if all(len(each) > 12 and "interceptor" not in open_roles(each) for each in told.game["rosters"])
    ]
    scores = [
        credit for told in real for beat in told.story.beats for credit in beat.credits if credit.feat.endswith("_td")
    ]
    assert sum(not credit.player for credit in scores) < 0.01 * len(scores)
