"""Correcting a reading at its preview, and what becomes of the files that are hardest to read."""

import io

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.errors import InputError
from games.models import League
from games.readers import read_file
from tests.archive.pages import open_every_page
from tests.archive.world import empty_the_site, exported
from tests.league_factories import play, state_of
from tests.readers.saving import CASES, DATA, as_workbook, outlines, rows_of
from tests.views.files.uploads import CFL, confirm, correct, preview

pytestmark = pytest.mark.django_db

GERMAN = "Spieltag;Heim;Gast;Tore H;Tore G\n1;Herons;Otters;24;17\n"
ALL_AT_HOME = "week,away,home,away score,home score\n" + "".join(f"{week},A,B,3,7\n" for week in range(1, 17))


def meanings(*fields, of="file"):
    return {f"{of}_column_{index}": field for index, field in enumerate(fields)}


def read_in(page):
    assert page.status_code == 200, page.context["form"].errors
    return page.context["preview"].reading


@pytest.mark.parametrize("text", [GERMAN, GERMAN.partition("\n")[2]], ids=["strange headings", "no headings"])
def test_a_file_that_we_do_not_know_opens_once_its_columns_are_named(client, text):
    page = preview(client, text)
    assert (page.status_code, "Say what the columns mean" in page.text) == (422, True)
    page = correct(client, page, **meanings("week", "home", "away", "home_score", "away_score"))
    assert (outlines(read_in(page)), read_in(page).skipped) == (["1: Otters 17 at Herons 24"], ())
    page = correct(client, page, year=1999)
    assert (outlines(read_in(page)), read_in(page).season) == (["1: Otters 17 at Herons 24"], 1999)
    confirm(client, page)
    assert state_of(League.objects.get()).fixtures[0].real_score == (17, 24)


def test_a_league_is_started_with_the_columns_as_they_stand(client):
    page = preview(client, "week,away,home,theirs,ours\n1,Otters,Herons,17,24\n")
    confirm(client, page, **{"file-column-3": "away_score", "file-column-4": "home_score"})
    assert state_of(League.objects.get()).fixtures[0].real_score == (17, 24)


def test_reading_again_keeps_the_leagues_name_and_rules_even_through_a_refusal(client):
    page = correct(client, preview(client, CFL), name="Prairie", team="CAL", ties="on", file_column_1="home")
    assert page.status_code == 422
    start = correct(client, page, file_column_1="away").context["start"]
    assert [start[name].value() for name in ("name", "team", "ties")] == ["Prairie", "CAL", True]


def test_two_columns_cannot_mean_the_same(client):
    page = correct(client, preview(client, CFL), file_column_1="home")
    assert (page.status_code, "Columns B and C are marked alike" in page.text) == (422, True)
    assert outlines(read_in(correct(client, page, file_column_2="away")))[0] == "1: Alouettes 30 at Stampeders 20"


def test_a_doubt_is_put_to_the_player(client):
    page = preview(client, ALL_AT_HOME)
    assert (page.status_code, "every winner is at home" in page.text, "Start the league" in page.text) == (
        422,
        True,
        False,
    )
    assert "go on all the same" in page.text
    assert "every winner is at home" in read_in(correct(client, page, file_despite_doubts="on")).warnings[0]


def test_another_sheet_is_read_afresh(client):
    book = as_workbook(rows_of(CFL.encode()), rows_of(b"team,w,l\nOtters,1,0\nHerons,0,1"))
    page = correct(client, preview(client, book), file_sheet="Sheet2", file_column_3="")
    assert {club.record for club in read_in(page).teams.values()} == {"1-0", "0-1"}


def test_either_files_encoding_can_be_changed(client):
    schedule, ratings = "week,away,home\n1,Čakovec,Otters\n", "team,w,l\nČakovec,9,1\nOtters,1,9\n"
    page = preview(client, schedule.encode("cp1250"), ratings=ratings.encode("cp1250"))
    assert page.text.count("is a guess") == 2
    page = correct(client, page, file_encoding="cp1250", ratings_encoding="cp1250")
    assert "is a guess" not in page.text
    assert {club.name: club.record for club in page.context["preview"].clubs} == {"Čakovec": "9-1", "Otters": "1-9"}


@pytest.mark.parametrize(
    "wrong", [{"file_kept": "é"}, {"file_kept": "AAAA"}, {"file_encoding": "rot13"}, {"file_heading_row": "250"}]
)
def test_a_bad_correction_is_refused(client, wrong):
    assert correct(client, preview(client, CFL), **wrong, file_column_0="nonsense").status_code == 422


def test_teams_that_a_ratings_file_leaves_out_are_named(client):
    page = preview(client, CFL, ratings="team,w,l\nAlouettes,12,6\nCalgary,3,15\n")
    assert "leaves out: Toronto Argonauts; Winnipeg Blue Bombers." in page.text


def test_a_new_teams_rating_is_shown_one_way(client):
    page = preview(client, CASES["college-names"])
    assert ('"record">8-8' in page.text, '"record">0-0' in page.text) == (True, False)


@pytest.mark.parametrize(
    ("name", "finalists"),
    [("take-over-in-playoffs", {"Foxes", "Otters"}), ("six-team-playoff", {"Lions", "Blue Bombers"})],
)
def test_taken_over_at_the_last_round_the_files_own_finalists_meet(client, name, finalists):
    page = preview(client, CASES[name])
    confirm(client, page, take_over_week=read_in(page).games[-1].week)
    state = state_of(league := League.objects.get())
    (final,) = state.unplayed
    assert {state.clubs[final.away].nickname, state.clubs[final.home].nickname} == finalists
    assert state.clubs[play(league).champion].nickname in finalists


def test_two_games_in_a_week_are_played_exported_and_read_back(client, player):
    confirm(client, preview(client, CASES["two-games-in-a-week"]), team="HER", others="automatic")
    league = League.objects.get()
    assert client.get(league.get_absolute_url()).status_code == 200
    state = play(league)
    assert (state.standings.teams["HER"].record.games, bool(state.champion)) == (2, True)
    again = read_file(client.get(reverse("league-results-csv", args=[league.pk])).content)
    assert [(game.week, game.away) for game in again.games[:2]] == [(1, "OTT"), (1, "MINE")]
    export, before = b"".join(client.get(reverse("export-all")).streaming_content), exported(player)
    assert "Import an export&quot;" in preview(client, export).text
    empty_the_site()
    client.post(reverse("import-export"), {"export": io.BytesIO(export)})
    assert exported(player) == before


def test_the_commands_list_what_they_left_out(capsys):
    call_command("standings", str(DATA / "samples" / "pfr_played.csv"))
    said = capsys.readouterr().err
    assert 'Not used: column D ("Time"), column K ("YdsW")' in said
    assert "Skipped row 6: not a game." in said


def test_the_commands_stop_at_a_doubt_and_name_the_way_on(tmp_path, capsys):
    (path := tmp_path / "file.csv").write_text(ALL_AT_HOME)
    with pytest.raises(InputError, match=r"every winner is at home.*--despite-doubts"):
        call_command("standings", str(path))
    call_command("standings", str(path), "--despite-doubts")
    assert "every winner is at home" in capsys.readouterr().err


@pytest.mark.slow
def test_every_page_opens_for_teams_of_several_years_with_two_games_in_a_week(client, player):
    text = (
        "week,date,away,home\n1,2014-08-13,1985 Chicago Bears,2006 Chicago Bears\n"
        "1,2014-08-18,Otters,1985 Chicago Bears\n2,2014-08-24,2006 Chicago Bears,Otters\n"
    )
    confirm(client, preview(client, text), team="CHI85")
    league = League.objects.get()
    open_every_page(client, player)
    assert {club.title for club in play(league).clubs.values()} == {
        "1985 Chicago Bears",
        "2006 Chicago Bears",
        "2014 Otters",
    }
    open_every_page(client, player, reels=1)
