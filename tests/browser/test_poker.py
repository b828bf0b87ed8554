"""The poker panel."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def panel(north):
    north.open()
    north.button("Poker").click()
    return north.page.get_by_role("dialog")


def test_typed_cards_are_ranked_and_marked_in_the_picker(north, panel):
    hand = panel.get_by_label("Hand", exact=True)
    hand.fill("ah K♥, QhJh th")
    hand.press("Enter")
    expect(panel.get_by_role("status")).to_contain_text("royal flush: hearts")
    expect(panel.get_by_role("button", pressed=True)).to_have_count(5)

    north.button("king of hearts").click()
    expect(hand).to_have_value("ah QhJh th")
    expect(panel.get_by_role("status")).to_be_empty()


def test_picked_cards_and_a_board_are_ranked_by_their_best_five(north, panel):
    north.button("4 of spades").click()
    north.page.keyboard.press("ArrowDown")
    north.page.keyboard.press("Space")
    panel.get_by_label("Pick for the board").check()
    for card in ("4 of diamonds", "2 of clubs", "king of clubs", "2 of hearts"):
        north.button(card).click()

    expect(panel.get_by_label("Board, if any")).to_have_value("4D 2C KC 2H")
    expect(panel.get_by_role("status")).to_contain_text("full house: 4 over 2")
    expect(panel.get_by_role("status").get_by_role("img")).to_have_count(5)

    north.button("Clear").click()
    expect(panel.get_by_role("button", pressed=True)).to_have_count(0)


def test_a_bad_hand_shows_the_services_message(north, panel):
    north.expect_failed_calls("400")
    panel.get_by_label("Hand", exact=True).fill("AH AH 2C 3C 4C")
    north.button("Rank").click()
    expect(panel.get_by_role("status")).to_contain_text("AH appears twice")
