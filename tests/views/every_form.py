"""Every form in the templates, and what a browser would send for one on a page."""

import re
from html.parser import HTMLParser

from tests.servers import ROOT

TEMPLATES = {
    path.relative_to(ROOT / "templates").as_posix(): path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "templates").rglob("*.html"))
}


def posted_forms():
    """Each one's template and source, under the name of its route, or else of its template."""
    for template, source in TEMPLATES.items():
        for tag, inside in re.findall(r"(<form[^>]*>)(.*?)</form>", source, re.DOTALL):
            route = re.search(r"{% url '([\w-]+)'", tag)
            if 'method="post"' in tag:
                yield route[1] if route else template, template, inside


class _Filled(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.forms, self._open = [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self.forms.append({"action": given.get("action"), "fields": {}, "buttons": []})
        if not self.forms or "form" in given or "disabled" in given:
            return
        form, name = self.forms[-1], given.get("name")
        if tag == "input" and given.get("type") in ("checkbox", "radio"):
            if "checked" in given:
                form["fields"][name] = given.get("value") or "on"
        elif tag == "input" and name:
            form["fields"][name] = given.get("value") or ""
        elif tag == "option" and self._open and ("selected" in given or self._open[1] not in form["fields"]):
            form["fields"][self._open[1]] = given.get("value") or ""
        elif tag in ("select", "textarea"):
            self._open = tag, name
        elif tag == "button":
            self._open = tag, name
            form["buttons"].append(["", {name: given.get("value") or ""} if name else {}])

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.forms[-1]["fields"][self._open[1]] = data.removeprefix("\n")
        if self._open and self._open[0] == "button":
            self.forms[-1]["buttons"][-1][0] += data

    def handle_endtag(self, tag):
        if self._open and tag == self._open[0]:
            self._open = None


def filled_in(page, button):
    """The address and the fields that clicking this button would send, with nothing more typed."""
    for form in _Filled(page.text).forms:
        for text, sent in form["buttons"]:
            if text.strip() == button:
                return form["action"] or page.wsgi_request.get_full_path(), form["fields"] | sent
    raise AssertionError(f"There is no button {button!r}.")


def click(client, page, button, **typed):
    address, fields = filled_in(page, button)
    return client.post(address, fields | typed)
