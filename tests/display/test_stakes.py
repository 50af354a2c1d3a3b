import pytest

from games.display.stakes import all_stakes
from games.engine.setup import Setup
from games.telling.calls.news import news_before
from games.telling.stored.stakes import Milestone, Stakes, TeamStakes
from games.words import counted

NAMES = ("Otters", "Herons")


@pytest.mark.parametrize(("streak", "is_a_run"), [(3, False), (4, True), (-3, False), (-4, True)])
def test_the_page_and_the_announcer_agree_on_what_a_run_is(streak, is_a_run):
    stakes = Stakes(teams=(TeamStakes(record=(5, 5, 0), streak=streak), TeamStakes()), when="Week 11")
    assert bool(all_stakes(stakes, NAMES)) == is_a_run
    assert bool(list(news_before(stakes, Setup()))) == is_a_run


@pytest.mark.parametrize(("so_far", "needs"), [(9, "1 touchdown catch"), (8, "2 touchdown catches")])
def test_a_milestone_says_what_is_needed(so_far, needs):
    near = Milestone(player="a", name="Lee", stat="receiving_touchdowns", span="season", so_far=so_far, target=10)
    stakes = Stakes(teams=(TeamStakes(milestones=(near,)), TeamStakes()), when="Week 11")
    assert all_stakes(stakes, NAMES) == [f"Lee needs {needs} for 10 this season."]


def test_plurals():
    assert [counted(2, noun) for noun in ("pass", "safety", "day")] == ["2 passes", "2 safeties", "2 days"]
