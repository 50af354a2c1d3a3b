import pytest
from msgspec.structs import replace

from games.engine import Setup, start
from games.engine.odds.leads import across

LEADS = range(-20, 21)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    "rule",
    [
        lambda state: state.lead < 0,
        lambda state: state.lead >= -3,
        lambda state: state.lead > 20,
        lambda state: 1 <= state.lead + 6 <= 8,
        lambda state: -state.lead in (8, 11, 16),
        lambda state: bool(state.lead),
        lambda state: state.score[0] != state.score[1] + 7,
    ],
)
def test_spans_give_the_answers_of_real_leads(rule, side):
    state = replace(start(Setup()), side=side)
    spread = [(lead, answer) for span, answer in across(LEADS, state, rule) for lead in span]
    assert spread == [(lead, rule(replace(state, score=(30 + lead, 30)))) for lead in LEADS]


def test_a_rule_that_ignores_the_score_runs_once():
    assert list(across(LEADS, start(Setup()), lambda state: state.side)) == [(LEADS, 0)]


@pytest.mark.parametrize("rule", [lambda state: state.lead % 7, lambda state: state.lead in {1, 5}])
def test_a_use_of_the_score_that_cannot_be_followed_is_an_error(rule):
    with pytest.raises(TypeError):
        list(across(LEADS, start(Setup()), rule))
