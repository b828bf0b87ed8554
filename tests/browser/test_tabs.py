"""Several tabs of one browser, which share its stored seats."""

from playwright.sync_api import expect

from tests.support.client import ok

ASLEEP = """addEventListener("storage", event => event.stopImmediatePropagation());
WebSocket = class { close() {} };"""


def test_an_old_tab_does_not_delete_the_seat_that_a_newer_one_plays(north, api):
    host = api.create(seats=3)
    invite = f"{north.base_url}/#{host.game_id}"
    north.expect_failed_calls("403")
    north.stop_time()
    north.page.add_init_script(ASLEEP)
    north.join(invite, "Before")
    expect(north.page.get_by_label("Invite link")).to_be_visible()
    ok(api.leave(host, "p2"))

    newer = north.another_tab()
    newer.join(invite, "After")
    expect(newer.page.get_by_label("Invite link")).to_be_visible()
    north.set_tab_hidden(False)
    expect(north.page.locator("#seats")).to_contain_text("After")

    newer.page.reload()
    for tab in (newer, north):
        expect(tab.page.get_by_label("Invite link")).to_be_visible()


def test_a_seat_that_one_tab_takes_over_is_played_by_the_others_too(north, api):
    first, second = api.table()
    north.open_seat(first)
    expect(north.cards).to_have_count(5)
    other = north.another_tab()
    other.open_seat(second)
    other.button("Yes, take it").click()
    expect(north.seat(1)).to_contain_text("You")
    north.choose("Move my seat to another device")
    assert north.page.get_by_label("Secret link").input_value().endswith(second.token)
