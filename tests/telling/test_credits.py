"""Who did it: the right men, in the words and in the box score alike."""

import re
from collections import Counter
from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.seeded_games import narrate
from games.engine import Setup, play_out, replay, start
from games.engine.setup import sheet_in_rotation
from games.nfl.real_players import real_roster
from games.nfl.teams import team_seasons
from games.telling.stored.briefing import Briefing
from games.telling.stored.figures import figures_of, player_lines, player_of_the_game
from games.telling.stored.names import surname
from games.telling.stored.roster import Lineup
from tests.telling import games
from tests.telling.games import random_game

ROLE_FOR = {
    "pass": "passer",
    "pass_td": "passer",
    "picked": "passer",
    "run": "rusher",
    "run_td": "rusher",
    "catch": "receiver",
    "catch_td": "receiver",
    "return": "returner",
    "return_td": "returner",
    "punt": "punter",
    "fg": "kicker",
    "fg_miss": "kicker",
    "xp": "kicker",
    "xp_miss": "kicker",
    "sack": "sacker",
    "safety": "sacker",
    "pick": "interceptor",
    "defense_td": "interceptor",
}
PASSES = ("pass", "pass_td", "picked")


def real_games(transcripts):
    return [told for told in transcripts if all(told.game["rosters"])]


def man(told, credit):
    return next(player for player in told.game["rosters"][credit.side] if player.id == credit.player)


def has_role(roster, role):
    return any(share.role == role for player in roster for share in player.shares)


def named_credits(told):
    return [(line, credit) for line in told.lines for credit in line.beat.credits if credit.player]


def test_every_man_is_on_his_team_and_in_a_role_that_fits(transcripts):
    for told in real_games(transcripts):
        for line, credit in named_credits(told):
            roles, row = {share.role for share in man(told, credit).shares}, line.moment.row
            is_return, roster = credit.feat.startswith("return"), told.game["rosters"][credit.side]
            if row.bit_part and ROLE_FOR.get(credit.feat) != "kicker":
                assert roles - {"coach", "kicker"}
            elif is_return and (line.moment.is_chaos or not has_role(roster, "returner")):
                assert "receiver" in roles
            elif credit.feat == "two":
                assert roles & {"passer", "rusher", "receiver"}
            elif row.thrower and credit.feat in PASSES:
                assert roles & {"rusher", "receiver"}
            elif row.by in ("qb", "wide") and credit.feat.startswith("run"):
                assert {"qb": "passer", "wide": "receiver"}[row.by] in roles
            else:
                assert ROLE_FOR[credit.feat] in roles, line.beat.call
        listed = {(person.side, person.id) for person in told.story.players}
        in_the_box = {(plays.side, plays.player) for plays in told.story.box.plays if plays.player}
        assert listed == in_the_box | {(credit.side, credit.player) for _, credit in named_credits(told)}


def test_a_bomb_or_a_reverse_is_a_wide_receivers_and_a_screen_mostly_a_backs(transcripts):
    screens = []
    for told in real_games(transcripts):
        hurt = any(line.moment.row.injured for line in told.lines)
        for line, credit in named_credits(told):
            if not credit.feat.startswith(("catch", "run")) or hurt:
                continue
            position, row = man(told, credit).position, line.moment.row
            wide = [each for each in told.game["rosters"][credit.side] if each.position == "WR"]
            if row.by == "wide" and any(share.role == "receiver" for each in wide for share in each.shares):
                assert position == "WR", line.beat.call
            if row.by == "back" and row.play == "pass":
                screens.append(position in ("RB", "FB"))
    assert sum(screens) > 0.7 * len(screens)


def test_credits_add_up(transcripts):
    for told in transcripts:
        for side, tally in enumerate(told.story.tallies):
            team = figures_of(credit for beat in told.story.beats for credit in beat.credits if credit.side == side)
            assert team.points == told.story.score[side]
            assert team.passing_touchdowns == team.receiving_touchdowns == tally.passing_touchdowns
            assert team.completions == team.catches
            assert (team.touchdowns, team.field_goals, team.sacks) == (tally.touchdowns, tally.field_goals, tally.sacks)
        feats = Counter(credit.feat for beat in told.story.beats for credit in beat.credits)
        assert feats["pick"] == feats["picked"]


def test_nobody_throws_to_himself_and_one_passer_plays_until_he_is_hurt(transcripts):
    for told in real_games(transcripts):
        passers = [set(), set()]
        for line in told.lines:
            by_feat = {credit.feat.removesuffix("_td"): credit for credit in line.beat.credits if credit.player}
            if {"pass", "catch"} <= by_feat.keys():
                assert by_feat["pass"].player != by_feat["catch"].player
            for feat in by_feat.keys() & {"pass", "picked"} if not line.moment.row.thrower else ():
                passers[by_feat[feat].side].add(by_feat[feat].player)
            assert all(len(each) <= 1 for each in passers)
            if line.moment.row.injured == "qb":
                passers[line.beat.side].clear()


def test_a_man_who_leaves_hurt_is_not_heard_of_again(transcripts):
    checked = 0
    for told in real_games(transcripts):
        names = [word for roster in told.game["rosters"] for player in roster for word in player.name.split()]
        names += f"{told.game['away'].city} {told.game['home'].city}".split()  # Ahman Green of Green Bay
        for at, line in enumerate(told.lines):
            if not line.moment.row.injured:
                continue
            for hurt in told.game["rosters"][line.beat.side]:
                name = surname(hurt.name)
                plays = {share.role for share in hurt.shares} & {"passer", "rusher", "receiver"}
                if plays and names.count(name) == 1 and re.search(rf"\b{re.escape(name)}\b", line.beat.call):
                    checked += 1
                    later = [each.beat for each in told.lines[at + 1 :]]
                    assert not any(credit.player == hurt.id for beat in later for credit in beat.credits)
                    assert not any(hurt.name in beat.call for beat in later)
    assert checked


def test_the_words_and_the_box_score_agree(transcripts):
    for told in real_games(transcripts):
        for line, credit in named_credits(told):
            name, beat = surname(man(told, credit).name).casefold(), line.beat
            if credit is beat.credits[0] and credit.feat not in ("xp", "two") and not line.moment.is_chaos:
                assert name in beat.call.casefold(), (name, beat.call)
            if credit.feat.endswith("_td") and not line.moment.is_chaos:
                assert any(name in points.text.casefold() for points in beat.points if points.side == credit.side)
            if credit.feat in ("run_td", "catch_td", "fg") and not line.moment.row.summary:
                assert re.search(rf" {credit.yards}[ -]", beat.points[0].text)


def test_a_runback_is_by_the_man_who_intercepted(transcripts):
    for told in transcripts:
        for earlier, line in zip(told.lines, told.lines[1:], strict=False):
            if line.beat.chart == "interception-runback" and line.beat.points:
                assert line.beat.credits[0].player == earlier.beat.credits[0].player


def test_rosters_change_only_the_men_and_the_words():
    arguments = random_game(1)
    with_names, without = games.told(**arguments)[1], games.told(**arguments | {"rosters": ((), ())})[1]
    assert with_names.players
    assert not without.players
    for named, unnamed in zip(with_names.beats, without.beats, strict=True):
        assert (named.score, named.clock, named.drawing) == (unnamed.score, unnamed.clock, unnamed.drawing)


def season_of(key, count, starter=""):
    """Its games against a team with no names."""
    club, rosters = team_seasons()[key].club, (real_roster(key), ())
    briefing = Briefing(lineups=(Lineup(starter=starter), Lineup()))
    for seed in range(count):
        setup = Setup(sheet_in_rotation(seed), "favored", home_favored=False)
        record = replay(setup, play_out(start(setup), Random(seed))[1])
        home = replace(club, nickname="Others")
        yield narrate(record, away=club, home=home, seed=seed, briefing=briefing, rosters=rosters)


def test_a_named_starter_starts():
    fuller = next(player for player in real_roster("1985-CHI") if player.name == "Steve Fuller")
    for story in season_of("1985-CHI", 12, fuller.id):
        calls = " ".join(beat.call for beat in story.beats if beat.clock)
        assert "McMahon" not in calls or calls.index("Fuller") < calls.index("McMahon")


@pytest.mark.slow
@pytest.mark.parametrize("key", ["1985-CHI", "2023-BUF"])
def test_the_shares_are_met(key):
    """Runs that do not score are left out: the charts give the passer more scrambles than most passers' shares."""
    counts = {}
    for story in season_of(key, 1500):
        for beat in story.beats:
            for credit in beat.credits:
                if credit.side == 0 and credit.player:
                    counts.setdefault(credit.feat, Counter())[credit.player] += 1
    for feat in ("run_td", "catch", "catch_td", "pass_td", "sack", "pick"):
        shares = {
            player.id: share.scores if feat.endswith("_td") else share.plays
            for player in real_roster(key)
            for share in player.shares
            if share.role == ROLE_FOR[feat]
        }
        total = sum(counts[feat][player] for player in shares)
        for player, share in shares.items():
            wanted = share / sum(shares.values())
            error = 4 * sqrt(wanted * (1 - wanted) / min(total, 1500))  # a passer's plays come a game at a time
            assert abs(counts[feat][player] / total - wanted) <= error, (feat, player)


def test_the_player_of_the_game_is_the_best_of_the_named_men(transcripts):
    for told in real_games(transcripts):
        lines = player_lines(told.story)
        if best := player_of_the_game(lines, told.story.score):
            teammates = [line for line in lines if line.side == best.side and line.player]
            assert best.figures.merit == max(line.figures.merit for line in teammates)


def test_every_drawing_has_its_action(transcripts):
    for told in transcripts:
        for beat, moment, _, _ in told.lines:
            action, feats = beat.action, {credit.feat for credit in beat.credits}
            assert (action is None) == (beat.drawing is None)
            if action is None or moment.is_chaos or moment.row.effect.does == "trade_touchdowns":
                continue
            assert (action.ending == "good") == ("fg" in feats or ("xp" in feats and beat.chart == "extra-point"))
            assert action.turn in (None, beat.drawing.start, beat.drawing.end)
            if feats & {"catch_td", "run_td"}:
                assert (action.side, action.ending) == (beat.side, "complete" if "catch_td" in feats else "down")
            if feats & {"return_td", "defense_td"}:
                assert (action.side, action.turn) == (1 - beat.side, beat.drawing.start)
