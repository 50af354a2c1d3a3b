import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.models import League
from games.season.plan import Scope
from tests.archive.world import empty_the_site, exported
from tests.browser.checks import assert_usable
from tests.league_factories import make_real_league, play, state_of
from tests.views.files.uploads import CFL

TWO_YEARS = "season,week,away,home\n1990,1,Bears,Packers\n1991,1,Lions,Bears\n"


def choose(page, label, text):
    page.get_by_label(label).set_input_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": text.encode()})


@pytest.mark.slow
def test_a_file_becomes_a_league_which_is_exported_and_imported_again(page, player):
    page.goto(reverse("files"))
    assert_usable(page)
    choose(page, "A CSV, TSV or xlsx file", CFL)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("heading", name="Read as: plain schedule")).to_be_focused()
    page.get_by_text("Every game", exact=True).click()
    assert_usable(page)
    page.get_by_label("League name").fill("Prairie League")
    page.get_by_label("Take over from").select_option("Week 3")
    page.get_by_role("button", name="Start the league").click()
    expect(page.get_by_role("heading", name="Prairie League")).to_be_visible()

    page.goto(reverse("files"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Compressed export of Prairie League").click()
    saved, before = download.value.path(), exported(player)
    empty_the_site()
    page.get_by_label("A .json or .json.gz file").set_input_files(saved)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Imported 1 league.")).to_be_visible()
    assert exported(player) == before


def test_a_year_can_be_given_without_choosing_the_file_again(page, problems):
    page.goto(reverse("files"))
    choose(page, "A CSV, TSV or xlsx file", TWO_YEARS)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("alert")).to_contain_text("2 seasons, from 1990 to 1991")
    expect(page.get_by_role("combobox", name="Season", exact=True)).to_be_focused()
    page.get_by_role("button", name="Read this season").click()
    expect(page.get_by_text("Detroit Lions").first).to_be_visible()
    page.get_by_role("spinbutton", name="Year").fill("1990")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Green Bay Packers").first).to_be_visible()
    problems[:] = [problem for problem in problems if "422" not in problem]


@pytest.mark.slow
def test_a_column_is_corrected_in_the_preview(page):
    page.goto(reverse("files"))
    choose(page, "A CSV, TSV or xlsx file", "week,away,home,theirs,ours\n1,Otters,Herons,17,24\n")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("No scores were read")).to_be_visible()
    expect(page.get_by_text("Not used: theirs, ours.")).to_be_visible()
    assert_usable(page)
    page.get_by_label("Column D theirs").select_option(label="Away score")
    page.get_by_label("Column E ours").select_option(label="Home score")
    page.get_by_label("League name").fill("Prairie League")
    page.get_by_role("button", name="Read it again").click()
    expect(page.get_by_text("No scores were read")).to_be_hidden()
    page.get_by_role("button", name="Start the league").click()
    expect(page.get_by_role("heading", name="Prairie League")).to_be_visible()
    assert state_of(League.objects.get()).fixtures[0].real_score == (17, 24)


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_a_pasted_table_needs_no_scripts(page):
    page.goto(reverse("files"))
    page.get_by_label("Or paste the table").fill(CFL.replace(",", "\t"))
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Start the league").click()
    expect(page.get_by_role("heading", name="My league")).to_be_visible()
    assert League.objects.count() == 1


@pytest.mark.slow
def test_the_yearbook_is_usable_and_prints_without_controls(page):
    league = make_real_league(scope=Scope(last_week=2))
    play(league)
    page.goto(reverse("league-yearbook", args=[league.pk]))
    assert_usable(page)
    page.emulate_media(media="print")
    expect(page.get_by_role("region", name="Champions")).to_be_visible()
    expect(page.get_by_role("link", name="results")).to_be_hidden()
