"""A person at the browser client."""

import re

import httpx
from playwright.sync_api import expect

DESKTOP = {"width": 1200, "height": 760}
PHONE = {"width": 360, "height": 740}

GAME_OVER = re.compile("^Game over")
MY_TURN_OR_OVER = re.compile("^(Your turn|Game over)")


class Visitor:
    def __init__(self, page, base_url):
        self.page, self.base_url = page, base_url
        self.console_errors = []
        self.posts = []
        self._expected_failures = []
        self.status = page.locator("#status")
        self.detail = page.locator("#detail")
        self.cards = page.locator("#hand").get_by_role("button")
        self.moves = page.locator("#log li")
        page.on("console", self._note_console)
        page.on("pageerror", lambda error: self.console_errors.append(str(error)))
        page.on("request", lambda request: request.method == "POST" and self.posts.append(request))

    def _note_console(self, message):
        expected = message.text.startswith("Failed to load resource") and any(
            failure in message.text for failure in self._expected_failures
        )
        if message.type == "error" and not expected:
            self.console_errors.append(message.text)

    def expect_failed_calls(self, *failures):
        """Chromium itself logs every call that fails. Allow those with these statuses or network errors."""
        self._expected_failures += failures

    def open(self, game_id=""):
        self.page.goto(f"{self.base_url}/{game_id and '#'}{game_id}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def game_id(self):
        return self.page.evaluate("location.hash.slice(1)")

    def game_on_server(self):
        return httpx.get(f"{self.base_url}/games/{self.game_id}", timeout=30).json()

    def hand(self):
        faces = self.page.locator("#hand [role=img]")
        return faces.evaluate_all("faces => faces.map(face => face.ariaLabel)")

    def host(self, name="North", **choices):
        """Set a table up, choosing by the names of the form's fields, and return its invite."""
        self.open()
        self.page.locator("#host").get_by_label("Your name").fill(name)
        for field, value in choices.items():
            self.page.locator(f"#host [name={field}]").select_option(str(value))
        self.button("Host a table").click()
        expect(self.page.get_by_label("Invite link")).to_be_visible()
        return self.page.get_by_label("Invite link").input_value()

    def join(self, invite, name="South"):
        self.page.goto(invite)
        self.page.locator("#join").get_by_label("Your name").fill(name)
        self.button("Take a seat").click()

    def play_a_bot(self):
        """Get a turn against a bot, however many games the bot ends before that."""
        self.open()
        self.button("Play a bot").click()
        while not self.wait_for_turn():
            self.rematch()

    def rematch(self):
        old = self.game_id
        self.button("Rematch").click()
        expect(self.page).not_to_have_url(re.compile(old))

    def wait_for_turn(self):
        """True when it comes, and False if the game is over instead."""
        expect(self.page).to_have_title(MY_TURN_OR_OVER)
        return not GAME_OVER.match(self.page.title())

    def drop_highest(self):
        self.cards.last.click()
        self.button("Draw from stock").click()

    def take_turn(self):
        """Declare if that is offered, and otherwise drop the highest value."""
        made = self.moves.count()
        if self.button("Declare").is_enabled():
            self.button("Declare").click()
        else:
            self.drop_highest()
        expect(self.moves).not_to_have_count(made)

    def set_tab_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )


def seat_two(north, south, **choices):
    """Deal a game to two people, and return them in the order of play."""
    south.join(north.host(**choices))
    for visitor in (north, south):
        expect(visitor.cards).to_have_count(5)
    return (north, south) if north.game_on_server()["to_move"] == 0 else (south, north)
