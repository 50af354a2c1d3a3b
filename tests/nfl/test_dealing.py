from collections import Counter
from random import Random

import pytest

from games.engine.gambler.card import check_card, check_setups, rated, setups_for
from games.errors import InputError
from games.nfl.dealing import card_from_week, deal, week_fault
from games.nfl.teams import real_years


def clubs(card):
    return [club for game in card for club in (game.away, game.home)]


@pytest.mark.parametrize("year", [None, *real_years()])
def test_every_season_deals_legal_cards(year):
    for seed in range(3):
        card = deal(year, Random(seed))
        assert Counter(rated(game.away, game.home).edge for game in card) == {"heavy": 1, "favored": 3, "even": 4}
        assert len({club.franchise for club in clubs(card)}) == 16
        seasons = {club.season for club in clubs(card)}
        assert seasons == {year} if year else len(seasons) > 1
        check_setups(setups_for(card))


def test_dealing_completes_the_games_that_are_kept():
    kept = deal(1985, Random(1))[:5]
    rest = deal(1985, Random(2), kept)
    assert len(rest) == 3
    check_card(kept + rest)


def test_a_season_that_does_not_exist():
    with pytest.raises(InputError, match="no 1950 season"):
        deal(1950, Random(1))


def test_a_faulty_card_is_told_all_that_is_wrong():
    card = sorted(deal(1985, Random(1)), key=lambda game: game.edge)
    with pytest.raises(InputError) as caught:
        check_card([*card[2:], card[-1]])
    assert str(caught.value).startswith("The card still needs 2 even games. It has 1 heavily favored game too many.")
    assert f"The {card[-1].home.title} can play only once." in str(caught.value)


def test_a_card_from_a_week_uses_only_its_games():
    week = deal(1985, Random(1)) + deal(2004, Random(1))
    card = card_from_week({1: week, 2: deal(1999, Random(1))}, 1, Random(1))
    check_card(card)
    assert set(card) < set(week)


def test_a_week_borrows_what_it_lacks_from_the_nearest():
    even = [game for game in deal(1985, Random(1)) if game.edge == "even"]
    weeks = {1: deal(1999, Random(1)), 4: deal(2004, Random(1)), 5: even}
    card = card_from_week(weeks, 5, Random(1))
    assert set(card) == {*even, *(game for game in weeks[4] if game.edge != "even")}
    assert week_fault({5: even}, 5).endswith("is 1 heavily favored game and 3 favored games short of a card.")


def test_a_team_that_plays_twice_in_a_week_is_on_its_card_once():
    week = deal(1985, Random(1)) + deal(1985, Random(2))
    for seed in range(5):
        card = card_from_week({1: week}, 1, Random(seed))
        check_card(card)
        assert set(card) <= set(week)
