import pytest

from games.errors import InputError
from games.season.readers import read_file
from games.season.records import real_layout, real_season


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
    assert [record.team for record in read_teams(*names, season=season).records] == list(names.values())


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
