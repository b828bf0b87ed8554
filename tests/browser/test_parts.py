"""Parts of the page that load when first opened."""

from playwright.sync_api import expect

PART = "**/static/poker-*"


def open_poker(visitor):
    visitor.page.get_by_role("link", name="Poker").click()


def expect_poker(visitor):
    expect(visitor.page.locator("#poker")).to_have_css("display", "grid")


def test_a_part_is_fetched_once_when_it_is_first_opened(north):
    def fetched():
        return sum("/static/poker-" in request.url for request in north.requests)

    north.open()
    expect(north.button("Rules")).to_be_visible()
    assert fetched() == 0
    for _ in range(2):
        open_poker(north)
        expect_poker(north)
        north.page.get_by_role("link", name="5 CARDS").click()
    assert fetched() == 1


def test_a_failed_load_says_so_and_can_be_tried_again(north):
    north.expect_failed_calls("ERR_FAILED")
    north.page.route(PART, lambda route: route.abort())
    north.open()
    open_poker(north)
    expect(north.page.get_by_role("dialog")).to_contain_text("did not load")
    north.page.unroute(PART)
    north.button("Try again").click()
    expect_poker(north)


def test_a_page_from_before_an_upgrade_offers_to_reload(north):
    north.expect_failed_calls("404")
    north.open()
    north.page.evaluate("document.documentElement.dataset.release = 'older'")
    open_poker(north)
    expect(north.page.get_by_role("dialog")).to_contain_text("has been updated")
    north.button("Reload").click()
    expect_poker(north)
