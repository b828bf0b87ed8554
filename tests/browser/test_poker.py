"""The poker page."""

import pytest
from playwright.sync_api import expect


class PokerPage:
    def __init__(self, visitor):
        self.page = visitor.page
        self.answer = self.page.locator("#poker-answer")
        self.equities = self.page.locator(".outcome b")

    def field(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def pick(self, *cards):
        for card in cards:
            self.page.get_by_role("button", name=card, exact=True).click()

    def lit(self):
        return self.page.locator("[data-counts=true]").evaluate_all("all => all.map(card => card.ariaLabel)")


@pytest.fixture
def poker(north):
    north.open()
    north.page.get_by_role("link", name="Poker").click()
    return PokerPage(north)


def test_equities_change_with_each_card_and_a_full_board_lights_the_five_that_count(poker, south):
    poker.pick("Ace of hearts", "King of hearts", "Queen of spades", "Queen of diamonds")
    expect(poker.equities).to_have_text(["46.2%", "53.8%"])
    poker.pick("Queen of hearts")
    expect(poker.answer).to_have_text("The flop needs 2 more cards.")
    poker.pick("9 of clubs", "2 of hearts", "4 of spades")
    expect(poker.equities).to_have_text(["15.9%", "84.1%"])  # 7 of the 9 hearts left do not pair the board

    poker.pick("7 of hearts")
    expect(poker.answer).to_contain_text("Hand 1 wins (flush")
    hearts = [f"{value} of hearts" for value in ("Ace", "King", "Queen", "2", "7")]
    assert poker.lit() == hearts

    south.page.goto(poker.page.url)
    expect(PokerPage(south).equities).to_have_text(["100%", "0%"])
    assert PokerPage(south).lit() == hearts


def test_typed_cards_ranges_and_dead_cards(poker, north):
    poker.field("Hand 1").fill("a♥, Kh")
    poker.field("Hand 2").fill("QsQd,JcJd")
    north.button("Add a hand").click()
    poker.field("Hand 3").fill("22")
    poker.field("Board").fill("th 9h 3c")
    poker.field("Dead cards").fill("2h")
    expect(poker.answer).to_contain_text(f"over all {2 * 3 * 42 * 41 // 2:,} ways")
    expect(poker.page.get_by_role("button", pressed=True)).to_have_count(6)

    poker.pick("King of hearts")
    expect(poker.answer).to_have_text("Hand 1 needs 1 more card.")
    north.button("Clear").click()
    expect(poker.page.get_by_role("button", pressed=True)).to_have_count(0)
    assert north.game_id == "poker"


def test_the_size_of_a_typed_hand_chooses_the_game(poker, north):
    poker.field("Hand 1").fill("AH KH QH JH")
    poker.field("Board").fill("10H 9D 2C")
    expect(poker.page.get_by_label("Omaha")).to_be_checked()
    expect(poker.answer).to_contain_text("high card: Ace")

    north.button("Clear").click()
    poker.field("Hand 1").fill("ah K♥, QhJh th")
    expect(poker.answer).to_contain_text("royal flush: hearts")


def test_a_refusal_names_the_hand_as_the_page_does(poker, north):
    north.expect_failed_calls("400")
    north.button("Add a hand").click()
    poker.field("Hand 1").fill("AH KH")
    poker.field("Hand 3").fill("AH QS")
    expect(poker.answer).to_contain_text("In Hand 3: AH appears twice")


def test_a_run_of_changes_makes_one_call_and_a_stale_answer_is_dropped(north):
    held, poker = [], PokerPage(north)
    north.stop_time()
    north.page.route("**/odds", lambda route: held.append(route))
    north.open("poker?hand=AH+KH")
    for hands in (["2C 2D", "3C 3D", "AS AD"], ["QS QD"]):
        for hand in hands:
            poker.field("Hand 2").fill(hand)
            north.pass_time(0.2)
        north.pass_time(1)
    north.wait_until(lambda: len(held) == 2)
    assert [route.request.post_data_json["hands"][1] for route in held] == ["AS AD", "QS QD"]

    for route in reversed(held):
        with north.page.expect_request_finished():
            route.continue_()
        expect(poker.equities).to_have_text(["46.2%", "53.8%"])
