import csv

from msgspec.structs import replace

from games.engine.club import Club
from games.engine.tables import TABLES
from games.nfl.real_players import real_key, real_roster, roster_year
from games.nfl.teams import real_years, team_seasons


def test_every_row_of_the_table_reaches_its_team():
    with (TABLES / "teams" / "rosters.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["season"] in ("1970", "1999", str(real_years()[-1]))]
    assert len(rows) > 1000
    for row in rows:
        player = next(each for each in real_roster(f"{row['season']}-{row['team']}") if each.id == row["player"])
        assert player.name == row["name"]
        assert (row["role"], int(row["plays"]), int(row["scores"])) in [
            (share.role, share.plays, share.scores) for share in player.shares
        ]


def test_each_team_has_its_rows_together():
    lines = (TABLES / "teams" / "rosters.csv").read_text(encoding="utf-8").splitlines()[1:]
    keys = ["-".join(line.split(",")[:2]) for line in lines]
    starts = [key for key, before in zip(keys, ["", *keys], strict=False) if key != before]
    assert len(starts) == len(set(starts))
    assert set(starts) > set(team_seasons())


def test_a_season_with_no_table_borrows_the_last_one():
    last = real_years()[-1]
    assert (roster_year(1985), roster_year(last + 1), roster_year(last + 40)) == (1985, last + 1, last + 1)
    assert real_key(replace(team_seasons()[f"{last}-KC"].club, season=last + 2)) == f"{last + 1}-KC"


def test_an_invented_team_has_no_real_roster():
    assert real_key(Club(code="CHI", nickname="Bears", season=1985)) == ""
    assert real_roster("1985-XXX") == real_roster("1985-CHI,coach") == ()
