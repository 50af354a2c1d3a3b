from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.servers import Forms

CFL = """\
Fall schedule
week,away,home,away score,home score
1,Calgary Stampeders,Montréal Alouettes,30,20
1,Toronto Argonauts,Winnipeg Blue Bombers,10,10
2,Calgary Stampeders,Toronto Argonauts,21,3
2,Winnipeg Blue Bombers,Montréal Alouettes,14,7
3,Winnipeg Blue Bombers,Calgary Stampeders,,
3,Montréal Alouettes,Toronto Argonauts,,
"""


def preview(client, file=None, *, ratings=None, **fields):
    for name, content in (("file", file), ("ratings", ratings)):
        if content is not None:
            fields[name] = SimpleUploadedFile("sheet", content.encode() if isinstance(content, str) else content)
    return client.post(reverse("import-preview"), fields)


class Filled(HTMLParser):
    """What a page's selects, numbers and ticked boxes would send."""

    def __init__(self, html):
        super().__init__()
        self.values = {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag == "select":
            self.name = attributes["name"]
        elif tag == "option" and ("selected" in attributes or self.name not in self.values):
            self.values[self.name] = attributes.get("value", "")
        elif tag == "input" and "checked" in attributes:
            self.values[attributes["name"]] = attributes.get("value", "on")
        elif tag == "input" and attributes.get("type") in ("number", "text") and attributes.get("value"):
            self.values[attributes["name"]] = attributes["value"]


def click(client, page, button, fields):
    action, hidden = Forms(page.text).submission(button)
    return client.post(action, Filled(page.text).values | hidden | fields)


def correct(client, page, **fields):
    return click(client, page, "Read it again", {key.replace("_", "-"): fields[key] for key in fields})


def confirm(client, page, button="Start the league", **fields):
    assert page.status_code == 200, page.context["form"].errors
    return click(client, page, button, {"name": "Imported", "ties": "on"} | fields)
