"""Playing with no pointer."""

from playwright.sync_api import expect

from tests.browser.staging import show, staged_table

MOST_TAB_STOPS = 40


def tab_to(visitor, target, key="Tab"):
    for _ in range(MOST_TAB_STOPS):
        if target.evaluate("target => target === document.activeElement"):
            return
        visitor.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


def press(visitor, name):
    tab_to(visitor, visitor.button(name))
    visitor.page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_never_loses_the_focus(north):
    focused = north.page.locator("main :focus")
    north.open()
    press(north, "Play a bot")
    while north.wait_for_turn():
        expect(focused).to_be_visible()
        made = north.moves.count()
        if north.button("Declare").is_enabled():
            press(north, "Declare")
        else:
            tab_to(north, north.cards.last, "Shift+Tab" if made > 1 else "Tab")
            north.page.keyboard.press("Space")
            press(north, "Draw from stock")
        expect(north.moves).not_to_have_count(made)

    expect(north.status).to_be_focused()
    finished = north.page.url
    press(north, "Rematch")
    expect(north.page).not_to_have_url(finished)
    expect(focused).to_be_visible()


def test_arrow_keys_move_along_the_hand(north):
    show(north, staged_table("2S 3H 7C", "KS"))
    tab_to(north, north.cards.first)
    for key, card in [("ArrowRight", "3 of hearts"), ("End", "7 of clubs"), ("ArrowRight", "2 of spades")]:
        north.page.keyboard.press(key)
        expect(north.button(card)).to_be_focused()


def test_resigning_by_keyboard_leaves_the_focus_on_the_result(north):
    north.play_a_bot()
    press(north, "Resign")
    expect(north.button("Keep playing")).to_be_focused()
    press(north, "Yes, resign")
    expect(north.detail).to_have_text("You resigned.")
    expect(north.status).to_be_focused()
