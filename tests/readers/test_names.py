import pytest

from games.errors import InputError
from games.nfl.teams import real_layout, real_season
from games.readers import read_file
from games.readers.plans import match_ratings, rated_clubs


def read_teams(*names, season=None):
    return read_file("\n".join(["team\twins\tlosses", *(f"{name}\t1\t1" for name in names)]).encode(), season=season)


@pytest.mark.parametrize(
    ("season", "names"),
    [
        (1975, {"oti": "HOU", "clt": "BAL", "crd": "STL", "rai": "OAK", "sdg": "SD", "Los Angeles": "LA"}),
        (1985, {"Houston": "HOU", "ram": "LA", "Saint Louis": "STL", "LA Raiders": "RAI"}),
        (2005, {"htx": "HOU", "oti": "TEN", "rav": "BAL", "clt": "IND", "ram": "STL", "crd": "ARI", "LV": "OAK"}),
        (2021, {"LAR": "LA", "JAC": "JAX", "WSH": "WAS", "N.Y. Jets": "NYJ", "Niners": "SF", "San Diego": "LAC"}),
        (None, {"GNB": "GB", "KAN": "KC", "NWE": "NE", "NOR": "NO", "SFO": "SF", "TAM": "TB", "Giants": "NYG"}),
    ],
)
def test_codes_cities_and_nicknames_are_those_of_the_season(season, names):
    rows = [f"{name},{wins},1" for wins, name in enumerate(names)]
    teams = read_file("\n".join(["team,wins,losses", *rows]).encode(), season=season).teams
    assert sorted(teams, key=lambda code: teams[code].wins) == list(names.values())


@pytest.mark.parametrize("year", [1970, 1982, 1995, 2021])
@pytest.mark.parametrize("way", ["name", "nickname", "code"])
def test_a_real_seasons_teams_get_its_layout(year, way):
    reading = read_teams(*(getattr(team.club, way) for team in real_season(year).values()), season=year)
    assert (reading.layout, reading.new_teams, reading.warnings) == (real_layout(year), (), ())


@pytest.mark.parametrize(
    ("name", "season", "message"),
    [
        ("New York", None, 'Row 3: "New York" could be the New York Giants or the New York Jets'),
        ("Los Angeles", 1985, "Row 3: .* could be the Los Angeles Raiders or the Los Angeles Rams"),
        ("Oakland Raiders", None, "Row 3: .* Give the season's year"),
        ("Chicago", None, 'Row 3: "Chicago Bears" is listed twice, here and in row 2'),
        ("x" * 41, None, "Row 3: .* limit of 40 characters"),
    ],
)
def test_a_name_that_cannot_be_settled_is_refused(name, season, message):
    with pytest.raises(InputError, match=message):
        read_teams("Bears", name, "Packers", season=season)


def test_another_leagues_namesakes_are_not_nfl_teams():
    reading = read_teams("Buffalo", "Miami", "Lions", "Toledo", "Akron", "Ohio", "Kent State", "Chicago Bears", "Army")
    assert set(reading.teams) - set(reading.new_teams) == {"CHI"}
    assert not set(reading.new_teams) & set(real_season(2025))
    assert '"Buffalo", "Lions", "Miami"' in reading.warnings[0]


@pytest.mark.parametrize(("names", "new"), [(("Miami", "Pittsburgh"), 4), (("Dolphins", "Steelers"), 2)])
def test_half_the_names_make_an_nfl_file_unless_they_are_cities(names, new):
    assert len(read_teams(*names, "Duke", "Clemson").new_teams) == new


def test_a_stranger_among_nfl_teams_is_pointed_out():
    reading = read_teams("Bears", "Packers", "Bufalo Bills")
    assert reading.warnings == (
        'Row 4: "Bufalo Bills" is not an NFL team of 2025, so it is a new team. Did you mean the Buffalo Bills?',
    )


def test_a_slip_in_one_row_is_an_error():
    with pytest.raises(InputError, match=r'Row 4: "Bufalo Bills" .* Did you mean the Buffalo Bills'):
        read_file(b"week,away,home\n1,Buffalo Bills,MIA\n2,MIA,Buffalo Bills\n3,Bufalo Bills,MIA\n")


def test_a_former_name_is_its_franchise_unless_both_are_there():
    assert "was read as the 2020 Tennessee Titans" in read_teams("Houston Oilers", "Bears", season=2020).warnings[0]
    both = read_teams("Houston Oilers", "Tennessee Titans", "Bears", season=2020)
    assert [both.teams[code].name for code in both.new_teams] == ["Houston Oilers"]


@pytest.mark.parametrize(
    ("name", "city", "nickname"),
    [
        ("Toronto Argonauts", "Toronto", "Argonauts"),
        ("Winnipeg Blue Bombers", "Winnipeg", "Blue Bombers"),
        ("Ohio State Buckeyes", "Ohio State", "Buckeyes"),
        ("Ohio State", "", "Ohio State"),
        ("Notre Dame", "", "Notre Dame"),
        ("Miami (OH)", "", "Miami (OH)"),
        ("=SUM(A1)", "", "=SUM(A1)"),
        ("№9 👩‍💻", "№9", "👩‍💻"),
    ],
)
def test_a_new_name_is_split_and_kept_whole(name, city, nickname):
    club = next(club for club in read_teams(name, "Zed", "Yak").teams.values() if club.name == name)
    assert (club.city, club.nickname) == (city, nickname)


def test_new_teams_have_their_own_codes_and_colours_in_any_order():
    names = [f"Springfield {number}" for number in range(62)] + ["Москва", "東京"]
    reading = read_teams(*names)
    assert len(reading.teams) == len({club.primary for club in reading.teams.values()}) == 64
    assert read_teams(*reversed(names)).teams == reading.teams
    assert reading.layout.playoff_teams == 8
    with pytest.raises(InputError, match="65 teams, and the limit is 64"):
        read_teams(*names, "One more")


def test_a_cyrillic_file_is_not_taken_for_windows_1252():
    names = ["Московские Патриоты", "Северный Легион", "Уральские Молнии", "Невские Грифоны"]
    data = "\n".join(["team,wins,losses", *(f"{name},1,1" for name in names)]).encode("cp1251")
    assert {club.name for club in read_file(data).teams.values()} == set(names)


@pytest.mark.parametrize(
    "written",
    [
        *("(2) Buffalo Bills", "#2 Buffalo Bills", "No. 2 Buffalo Bills", "2. Buffalo Bills", "2 Buffalo Bills"),
        *("x-Buffalo Bills", "xy – Buffalo Bills", "Z - Buffalo Bills", "z --BUFBuffalo Bills", "e-Buffalo Bills"),
        *("Buffalo Bills (2)", "Buffalo Bills[a]", "Buffalo Bills†", "Buffalo Bills^", "Buffalo Bills - y", "*Bills"),
        *("Buffalo Bills xz", "Buffalo Billsxz", "Buffalo Bills xz Bills", "Buffalo Bills (12-5)", "Buffalo Bills¹"),
        "Búffalo Bílls",
    ],
)
def test_marks_and_accents_do_not_hide_a_real_team(written):
    reading = read_teams(written, "Miami Dolphins")
    assert (set(reading.teams), reading.warnings) == ({"BUF", "MIA"}, ())


def names_of(reading):
    return sorted(club.name for club in reading.teams.values())


def test_marks_come_off_new_teams_unless_they_are_part_of_the_name():
    marked = read_teams("y-Otters", "(3) Herons*", "X-Men", "1860 Munich", "United (1)", "United (2)")
    assert names_of(marked) == ["1860 Munich", "Herons", "Otters", "United (1)", "United (2)", "X-Men"]
    assert names_of(read_teams("1. Otters", "2. Herons")) == ["Herons", "Otters"]


def test_a_new_team_is_the_same_with_or_without_its_accents():
    schedule = read_file("week,away,home\n1,Montréal Castors,Otters\n2,Otters,Montreal Castors\n".encode())
    assert names_of(schedule) == ["Montréal Castors", "Otters"]
    assert len(match_ratings(read_teams("MONTREAL CASTORS", "Otters"), list(schedule.teams.values())).records) == 2


def test_a_name_with_a_year_is_that_real_team():
    text = "week,away,home\n1,1985 Chicago Bears,Chicago Bears (2006)\n2,'72 Dolphins,Detroit Lions\n"
    reading = read_file(text.encode(), season=2020)
    assert reading.new_teams == reading.warnings == ()
    assert {club.code: (club.title, club.record) for club in rated_clubs(reading)} == {
        "CHI85": ("1985 Chicago Bears", "15-1"),
        "CHI06": ("2006 Chicago Bears", "13-3"),
        "MIA": ("1972 Miami Dolphins", "14-0"),
        "DET": ("2020 Detroit Lions", "5-11"),
    }
    assert read_teams("1985 Chicago Bears", "1985 Houston Oilers").season == 1985


def test_two_uniteds_keep_their_whole_names():
    reading = read_teams("Leeds United", "Newcastle United", "Orlando Thunder", "Bay Otters", "Salt Herons")
    nicknames = {club.nickname for club in reading.teams.values()}
    assert nicknames == {"Leeds United", "Newcastle United", "Thunder", "Otters", "Herons"}


@pytest.mark.parametrize("slip", ["Riverton Oters", "Rivertno Otters", "RivertonOtters", "Otters"])
def test_a_near_miss_among_new_teams_is_pointed_out(slip):
    text = f"week,away,home\n1,Riverton Otters,Herons\n2,Herons,Riverton Otters\n3,{slip},Herons\n"
    (warning,) = read_file(text.encode()).warnings
    assert warning.startswith(f'Row 4: "{slip}" and "Riverton Otters" were read as two teams')


def test_names_that_differ_on_purpose_are_not():
    names = ("Team A", "Team B", "Eastern Michigan", "Western Michigan", "Michigan", "Squad 11", "Squad 12", "Ants")
    assert read_teams(*names).warnings == ()
