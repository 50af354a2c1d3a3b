"""A box score adds up, and contains its game's highlights."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.season.players.roster_lines import RosterLine, trial_roster
from games.telling.box.sharing import POOR_RUN
from games.telling.stored.figures import figures_of, player_lines
from games.telling.stored.roster import Player, Share
from games.telling.stored.totals import added
from tests.telling.games import NAMED, random_game, told, transcript

ONE_MAN = [
    (Player("one", "Al One", position, tuple(map(Share, roles))),)
    for position, roles in (("QB", ["passer"]), ("RB", ["rusher"]), ("WR", ["receiver"]), ("K", ["kicker", "punter"]))
]
DOES_IT_ALL = (Player("all", "Bo All", "", tuple(map(Share, ("passer", "rusher", "receiver", "sacker")))),)
PASTED = trial_roster(
    [
        *(RosterLine("passer", "Cy Arm"), RosterLine("rusher", "Di Legs"), RosterLine("rusher", "Ed Spare", plays=0)),
        *(
            RosterLine("rusher", "Flo Fast", plays=3),
            RosterLine("receiver", "Di Legs"),
            RosterLine("receiver", "Gil Go"),
        ),
    ]
)


@pytest.fixture(scope="module")
def games(transcripts):
    odd = [(), *ONE_MAN, DOES_IT_ALL, PASTED]
    rng = Random(1)
    more = [random_game(seed, NAMED) | {"rosters": rng.choices(odd, k=2)} for seed in range(len(transcripts) // 4)]
    return [each for each in (*transcripts, *map(transcript, more)) if each.over]


def sides(games):
    for game in games:
        lines = player_lines(game.story)
        for side in (0, 1):
            yield game, side, game.story.box.teams[side], [line for line in lines if line.side == side]


def test_the_players_add_up_to_their_team(games):
    for game, side, team, lines in sides(games):
        total = added(line.figures.totals(whole_game=True) for line in lines)
        assert (total.completions, total.passing_yards) == (total.catches, total.receiving_yards)
        assert total.passing_touchdowns == total.receiving_touchdowns
        for name in (
            "pass_attempts",
            "completions",
            "passing_yards",
            "interceptions_thrown",
            "carries",
            "rushing_yards",
        ):
            assert getattr(total, name) == getattr(team, name), name
        assert sum(line.figures.punts for line in lines) == team.punts
        assert total.points == game.story.score[side]
        other = game.story.box.teams[1 - side]
        assert (total.interceptions, total.sacks) == (other.interceptions_thrown, other.sacks_taken)
        assert team.completions + team.interceptions_thrown <= team.pass_attempts
        assert other.turnovers >= game.story.tallies[side].takeaways
        assert team.first_downs >= total.passing_touchdowns + total.rushing_touchdowns


def test_the_teams_share_one_clock(games):
    for game in games:
        seconds = sum(team.possession for team in game.story.box.teams)
        assert seconds == 3600 if len(game.story.line_score) == 4 else seconds >= 3600
    assert any(len(game.story.line_score) > 4 for game in games)
    assert any(line.moment.is_chaos for game in games for line in game.lines)


def test_every_play_in_the_reel_is_in_it_and_no_longest_play_is_impossible(games):
    for game, side, _, lines in sides(games):
        credits = [credit for beat in game.story.beats for credit in beat.credits if credit.side == side]
        for line in lines:
            his, shown = (
                line.figures,
                figures_of(c for c in credits if c.player == (line.player.id if line.player else "")),
            )
            for name in ("completions", "carries", "catches", "longest_run", "longest_catch", "longest_pass", "sacks"):
                assert getattr(his, name) >= getattr(shown, name), name
            assert his.touchdowns == shown.touchdowns
            assert his.receiving_yards <= his.catches * his.longest_catch
            assert his.rushing_yards <= his.carries * his.longest_run


def test_a_passer_who_is_hurt_early_has_a_short_day(games):
    attempts = []
    for game in games:
        for line in game.lines:
            side = game.seat(line.moment.before.side)
            hurt = [
                each
                for each in game.game["rosters"][side]
                if each.position == "QB" and each.name.split()[-1] in line.beat.call
            ]
            if line.moment.row.injured == "qb" and line.moment.before.period == 1 and len(hurt) == 1:
                his = [
                    each
                    for each in player_lines(game.story)
                    if each.side == side and each.player and each.player.id == hurt[0].id
                ]
                attempts.append(sum(each.figures.pass_attempts for each in his))
                assert attempts[-1] <= 0.3 * game.story.box.teams[side].pass_attempts + 3
    assert attempts


def test_a_back_who_is_shut_down_gains_little_between_the_highlights(games):
    checked = 0
    for game in games:
        for line in game.lines:
            if line.moment.row.shows != "back_stopped":
                continue
            side = game.seat(line.moment.before.side)
            names = {each.id for each in game.game["rosters"][side] if each.name.split()[-1] in line.beat.call}
            runs = [
                each
                for each in game.story.box.plays
                if (each.side, each.kind) == (side, "run") and each.player in names
            ]
            if len(runs) == 1 and runs[0].count >= 10:
                checked += 1
                assert runs[0].yards - runs[0].longest <= (POOR_RUN + 0.6) * runs[0].count  # another call may give one
    assert checked


def test_a_chosen_style_moves_the_box_score_and_not_the_result():
    passes = Counter()
    for seed in range(30):
        game = random_game(seed, NAMED)
        stories = {style: told(**game | {"away": replace(game["away"], style=style)})[1] for style in ("ground", "air")}
        assert stories["ground"].line_score == stories["air"].line_score
        passes.update({style: story.box.teams[0].pass_attempts for style, story in stories.items()})
    assert passes["air"] > 1.3 * passes["ground"]


def test_a_game_is_filled_in_the_same_way_each_time():
    game = random_game(1)
    assert told(**game)[1].box == told(**game)[1].box
