import json

from django.core.management import call_command

from tests.readers.saving import DATA


def test_a_roster_is_printed_as_json_with_its_warnings_apart(capsys):
    call_command("roster", str(DATA / "rosters" / "roster-weight.csv"), "--json")
    said = capsys.readouterr()
    assert json.loads(said.out)[1] == {
        "name": "Pell Okoro",
        "position": "QB",
        "roles": {"passer": {"plays": 0, "scores": 0}},
    }
    assert 'column D ("weight")' in said.err
