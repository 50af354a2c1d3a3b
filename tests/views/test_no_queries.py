"""Views and display ask selectors. import-linter cannot see a query that is made through a model's relation."""

import ast

import pytest

from tests.servers import ROOT

QUERIES = """aggregate alias all annotate defer distinct earliest exclude exists filter first in_bulk
    iterator last latest only order_by prefetch_related raw refresh_from_db select_related
    values_list"""


def is_a_query(node):
    match node:
        case ast.Attribute(attr="objects"):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name.endswith(("_object_or_404", "_list_or_404"))
        case ast.Call(func=ast.Attribute(attr="count"), args=[]):
            return True
        case ast.Call(func=ast.Attribute(attr="get"), args=[]):
            return True
        case ast.Call(func=ast.Attribute(attr="values"), args=[_, *_]):
            return True
        case ast.Call(func=ast.Attribute(attr=name)):
            return name in QUERIES.split()
    return False


def queries_in(source):
    return [ast.unparse(node) for node in ast.walk(ast.parse(source)) if is_a_query(node)]


@pytest.mark.parametrize(
    "line", ["Game.objects", "league.seasons.get(pk=1)", "league.members.count()", "get_object_or_404(Game)", "a.all()"]
)
def test_a_query_is_noticed(line):
    assert queries_in(line) == [line]


def test_only_the_access_check_queries_the_database():
    found = {}
    for path in [*(ROOT / "games/views").rglob("*.py"), *(ROOT / "games/display").rglob("*.py")]:
        if queries := queries_in(path.read_text(encoding="utf-8")):
            found[path.relative_to(ROOT).as_posix()] = queries
    assert found == {"games/views/shortcuts.py": ["get_object_or_404(things_of(player), pk=pk)"]}
