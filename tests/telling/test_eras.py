"""Each game is told as its year played it."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from benchmarks.seeded_games import narrate, seeded_game
from games.engine.charts import charts
from games.engine.tables import read_table
from games.nfl.real_players import real_roster
from games.telling.facts.era import with_its_reviews
from games.telling.stored.briefing import Briefing

REVIEW = re.compile("review|replay|challeng|booth|red flag", re.IGNORECASE)
ROWS = [row for chart in charts().values() for first in chart.rows for row in (first, first.instead) if row]


def test_every_row_has_words_for_a_year_with_no_reviews():
    for row in ROWS:
        told = with_its_reviews(row, "none")
        assert len(told.calls) >= min(2, len(row.calls)), row.label
        assert not any(map(REVIEW.search, (told.label, *told.calls))), row.label
        assert not any("challeng" in call.lower() for call in with_its_reviews(row, "booth").calls)
    assert read_table("announcer/conferring.toml").keys() <= {row.label for row in ROWS}


@pytest.mark.parametrize(("year", "long_kicks"), [(1965, 0.02), (1975, 0.04), (1995, 0.12)])
def test_thousands_of_calls_have_no_review_and_kicks_of_their_time(year, long_kicks):
    kicks, calls = Counter(), 0
    for game in (seeded_game(seed, year=year) for seed in range(100)):
        story = game.story()
        today = narrate(game.record, away=game.away.club, home=replace(game.home.club, season=None), seed=game.seed)
        assert [beat.score for beat in story.beats] == [beat.score for beat in today.beats]
        for beat in story.beats:
            calls += 1
            assert not REVIEW.search(f"{beat.banner} {beat.call} {beat.note}")
            for kick in (credit for credit in beat.credits if credit.feat == "fg"):
                kicks[kick.yards >= 50] += 1
                to_the_posts = abs(beat.drawing.end - beat.drawing.start)
                assert (kick.yards, beat.drawing.end in (0, 100)) == (to_the_posts + 7, year < 1974)
    assert calls > 2000
    assert kicks[True] <= long_kicks * kicks.total()


def test_a_game_that_release_2_began_keeps_its_words():
    game = seeded_game(3, year=1972)
    told = {"away": game.away.club, "seed": 3, "briefing": Briefing(), "rosters": (real_roster(game.away.key), ())}
    then = narrate(game.record, home=game.home.club, **told)
    assert all(beat.drawing.posts == 10 for beat in then.beats if beat.drawing)
