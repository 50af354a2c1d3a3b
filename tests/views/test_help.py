import html

from django.urls import reverse

from games.engine.charts import charts


def test_every_chart_has_a_page_with_every_row(client):
    index = client.get(reverse("charts")).text
    for key, chart in charts().items():
        address = reverse("chart", args=[key])
        page = html.unescape(client.get(address).text)
        assert address in index
        assert all(row.label in page for row in chart.rows)
        assert ("our stand-in" in page) >= chart.stand_in


def test_a_chart_page_gives_the_rules_of_a_row(client):
    page = client.get(reverse("chart", args=["scoring"])).text
    assert "A heavy favorite reads 22 instead." in page
    assert "In the second half" in page


def test_help_gives_credit(client):
    page = client.get(reverse("help")).text
    assert all(words in page for words in ("Soren Narnia", "unofficial", "not tied to the NFL", "HMF_URL"))
