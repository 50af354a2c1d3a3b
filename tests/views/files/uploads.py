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


def confirm(client, page, button="Start the league", **fields):
    assert page.status_code == 200, page.context["form"].errors
    action, hidden = Forms(page.text).submission(button)
    return client.post(action, hidden | {"name": "Imported", "ties": "on"} | fields)
