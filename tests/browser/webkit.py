"""WebKit, the engine of every browser on an iPhone, as WebKitGTK's MiniBrowser under Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, ElementNotInteractableException
from selenium.common.exceptions import StaleElementReferenceException as Stale
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 60
NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, Stale)
# Its toolbar would otherwise keep the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; }"


@contextmanager
def webkit(folder, size, *arguments):
    driver_program = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (driver_program and browser and shutil.which("Xvfb")):
        pytest.fail("Install webkit2gtk-driver and xvfb.")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    with _screen() as display:
        environment = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": str(folder)}
        service = webdriver.WebKitGTKService(driver_program, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield Phone(driver, size)


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


class Phone:
    def __init__(self, driver, size):
        self.driver = driver
        self.resize(**size)

    def resize(self, width, height):
        """The size is the page's, inside the toolbar."""
        toolbar = self.evaluate("outerHeight - innerHeight")
        self.driver.set_window_size(width, height + toolbar)
        self.wait_for(f"innerWidth === {width} && innerHeight === {height}")

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(
            """window.errors = [];
            for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
                addEventListener(kind, (event) => errors.push(`${kind}: ${event.message ?? event.reason}`));
            }"""
        )

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def text(self, selector):
        """What is shown. The driver's own `text` leaves out a box that may clip, such as a name's."""
        found = self.driver.find_element("css selector", selector)
        return found.get_property("innerText") if found.is_displayed() else ""

    def wait_for(self, expression):
        return self._until(lambda _: self.evaluate(expression), f"Never true: {expression}")

    def tap(self, selector):
        """Once it is there, turned on, and under nothing else."""
        ready = f"{selector}:not([aria-disabled=true])"
        self._until(lambda driver: driver.find_element("css selector", ready).click() or True, selector)

    def _until(self, condition, failure):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, NOT_YET).until(condition, failure)
