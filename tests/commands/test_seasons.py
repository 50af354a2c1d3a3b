import io
import json

import pytest
from django.core.management import call_command

from games.errors import InputError
from games.models import Game, League
from games.nfl.teams import real_season
from tests.league_factories import nflverse_file
from tests.shared_files import shared_file

SMALL = "Week;Away;Home;Away score;Home score\n1;Otters;Herons;7;3\n2;Herons;Moose;10;10\n3;Moose;Otters;0;21\n"


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out)
    return json.loads(out.getvalue()) if "--json" in arguments else out.getvalue()


@pytest.fixture
def small(tmp_path):
    (path := tmp_path / "small.csv").write_text(SMALL, encoding="utf-16")
    return path


def test_a_season_is_played_and_saved(db):
    season = run("season", 1975, "--seed", 1, "--json")
    games, final = season["games"], season["games"][-1]
    assert set(final) == {"week", "playoff", "home", "away", "home_score", "away_score", "overtime", "headline", "box"}
    assert [game["week"] for game in games if game["playoff"]] == [15] * 4 + [16] * 2 + [17]
    assert season["champion"] == (final["home"] if final["home_score"] > final["away_score"] else final["away"])
    assert {row["team"] for row in season["standings"]} == set(real_season(1975))
    assert (League.objects.get().name, Game.objects.count()) == ("1975 replay", len(games))
    stories = [game.story for game in Game.objects.order_by("fixture__number")]
    assert [(game["overtime"], game["headline"]) for game in games] == [
        (len(story.line_score) > 4, story.headline) for story in stories
    ]
    players, regular = season["players"], [tally for story in stories[:-7] for tally in story.tallies]
    for figure in ("passing_touchdowns", "rushing_touchdowns", "field_goals"):
        assert sum(row[figure] for row in players) == sum(getattr(tally, figure) for tally in regular)
    boxes = [side for game in games[:-7] for side in game["box"].values()]
    for figure in ("pass_attempts", "completions", "passing_yards", "interceptions_thrown", "carries", "rushing_yards"):
        assert sum(row[figure] for row in players) == sum(box[figure] for box in boxes)
    assert sum(row["sacks"] for row in players) == sum(box["sacks_taken"] for box in boxes)
    assert {row["name"] for row in players if row["sacks"]} == {None}  # the table has no pass rushers before 1980
    assert {"name": "Walter Payton", "team": "CHI"} in [{key: row[key] for key in ("name", "team")} for row in players]
    assert (season["awards"][0]["award"], season["records"][0]["place"]) == ("Most valuable player", 1)


def test_a_season_true_to_life_has_marks_and_the_rules_of_its_year(db, small):
    run("season", 1971, "--schedule", small, "--seed", 1, "--true-to-life")
    setups = [game.scoresheet.setup for game in Game.objects.order_by("fixture__number")]
    assert [(setup.overtime, setup.two_points) for setup in setups] == [("none", False)] * 3 + [("sudden", False)]
    assert all(setup.marks for setup in setups)


def test_a_seed_repeats_a_season_on_any_schedule(db, small):
    first, again, other = (run("season", 1950, "--schedule", small, "--seed", seed, "--json") for seed in (5, 5, -5))
    assert first == again != other
    assert [(game["away"], game["home"]) for game in first["games"][:3]] == [
        ("OTT", "HER"),
        ("HER", "MOO"),
        ("MOO", "OTT"),
    ]
    assert "Champions: " in run("season", 1950, "--schedule", small)


def test_standings_of_a_small_file(small):
    rows = run("standings", small, "--json")
    assert [(row["team"], row["wins"], row["ties"], row["division_rank"], row["seed"]) for row in rows] == [
        ("OTT", 2, 0, 1, 1),
        ("HER", 0, 1, 2, 2),
        ("MOO", 0, 1, 3, None),
    ]
    assert run("standings", small).splitlines()[2].split() == ["OTT", "2", "0", "0", "1.000", "28", "3", "1"]


def test_standings_of_nflverses_file_are_the_real_ones():
    rows = run("standings", shared_file("nfl/games.csv"), "--season", 2022, "--json")
    real = {code: (team.division_rank, team.seed) for code, team in real_season(2022).items()}
    assert {row["team"]: (row["division_rank"], row["seed"]) for row in rows} == real


def test_an_unplayed_schedule_is_ranked_with_a_warning(tmp_path, capsys):
    (path := tmp_path / "file.csv").write_bytes(nflverse_file(2026, 0))
    assert [row["wins"] for row in run("standings", path, "--json")] == [0] * 32
    assert "coin toss" in capsys.readouterr().err


def test_a_file_of_several_seasons_names_the_flag_that_picks_one(tmp_path):
    (path := tmp_path / "file.csv").write_text("season,week,away,home\n1999,1,KC,SD\n2026,1,KC,LV")
    with pytest.raises(InputError, match=r"2 seasons.*--season YEAR"):
        run("standings", path)


def test_a_file_of_standings_can_be_played_but_not_ranked(db, tmp_path):
    (path := tmp_path / "file.csv").write_text("team,wins,losses\nOtters,2,0\nHerons,0,2\n")
    assert run("season", 1950, "--schedule", path, "--json")["champion"] in ("OTT", "HER")
    with pytest.raises(InputError, match="not games"):
        run("standings", path)


@pytest.mark.parametrize("arguments", [("season", 1959), ("forecast", 2027), ("forecast", 2024, "--seasons", 0)])
def test_bad_input_is_refused(db, arguments):
    with pytest.raises(InputError, match=r"1960 to 2026|at least one season"):
        run(*arguments)
    assert not League.objects.exists()


def test_a_flag_for_reading_a_file_is_never_passed_over_in_silence(db, tmp_path, capsys):
    with pytest.raises(InputError, match=r"--sheet .* needs --schedule"):
        run("season", 1985, "--sheet", 2)
    (path := tmp_path / "file.csv").write_text("week,away,home\n" + "A note\n" * 20 + "1,Otters,Herons\n")
    run("standings", path, "--sheet", "Games", "--json")
    said = capsys.readouterr().err
    assert "--sheet was not used" in said
    assert "12, 13 and 8 more:" in said


@pytest.mark.slow
def test_true_to_life_a_forecast_expects_more_of_a_great_team():
    def wins(*flags):
        rows = run("forecast", 2007, "--seasons", 500, "--seed", 3, "--json", *flags)
        return next(row["wins"] for row in rows if row["team"] == "NE")

    assert wins("--true-to-life") > wins() + 1


@pytest.mark.slow
def test_a_forecast_adds_up_and_repeats():
    rows = run("forecast", 2024, "--seasons", 500, "--seed", 3, "--json")
    assert rows == run("forecast", 2024, "--seasons", 500, "--seed", 3, "--json")
    assert [sum(row[name] for row in rows) for name in ("playoffs", "division", "title")] == pytest.approx([14, 8, 1])
    wins = {row["team"]: row["wins"] for row in rows}
    assert wins["DET"] > 11 > 6 > wins["TEN"]


def test_years_are_played_with_offseasons_between_and_a_seed_repeats_them(db, small):
    first, again = (run("season", 2024, "--schedule", small, "--years", 3, "--seed", 1, "--json") for _ in range(2))
    assert first == again
    assert [set(season) for season in first["later"]] == [set(first) - {"later"}] * 2
    ages = [{each["name"]: each["age"] for each in season["players"] if each["age"]} for season in first["later"]]
    assert {ages[1][name] - ages[0][name] for name in ages[0].keys() & ages[1].keys()} == {1}


def test_moving_montana_to_the_lions_adds_one_to_three_wins():
    def lions_wins(*moves):
        outlooks = run("forecast", 1989, "--seasons", 500, "--seed", 1, "--json", *moves)
        return next(team["wins"] for team in outlooks if team["team"] == "DET")

    there = ("--move", "Joe Montana", "DET")
    assert 1 < lions_wins(*there) - lions_wins() < 3
    assert lions_wins(*there, "--move", "montana", "49ers") == lions_wins()


@pytest.mark.parametrize(
    ("name", "team", "reason"),
    [
        ("Smith", "DET", "could be"),
        ("Nobody", "DET", "No player"),
        ("Montana", "XX", "No one team"),
        ("Montana", "SF", "already"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused(name, team, reason):
    with pytest.raises(InputError, match=reason):
        run("forecast", 1989, "--move", name, team)
