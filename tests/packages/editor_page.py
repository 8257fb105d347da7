"""The shader editor's page, as its tests use it."""
from typing import Any

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from browser import Browser
from desktop import wait_until
from game import count_color


def flat(color: str) -> str:
    return f"void mainImage(out vec4 c, in vec2 p) {{\n    c = vec4({color}, 1.0);\n}}\n"


class Editor:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    def open(self, rest: str = "") -> None:
        self.browser.driver.get("about:blank")
        self.browser.open("edit" + rest)
        self.find("#freeze").click()  # a still picture costs nothing, and must follow edits too

    def find(self, selector: str) -> Any:
        return self.browser.driver.find_element("css selector", selector)

    def menu(self, selector: str) -> Any:
        return Select(self.find(selector))

    def actions(self) -> Any:
        chains: Any = ActionChains
        return chains(self.browser.driver, duration=0)

    def show(self, name: str) -> None:
        self.menu("#files").select_by_value(name)

    def add(self, label: str) -> None:
        self.menu("#add").select_by_visible_text(label)

    def code(self) -> str:
        return str(self.browser.script("""return [...document.querySelectorAll('.cm-line')]
            .map(line => line.textContent).join('\\n')"""))

    def keys(self, *keys: str) -> None:
        self.find(".cm-content").send_keys(*keys)

    def write(self, text: str) -> None:
        self.keys(Keys.CONTROL, "a")
        self.browser.command("Input.insertText", text=text)

    def write_effect(self, color: str) -> None:
        self.add("post.frag")
        self.write(flat(color))

    def shows(self, color: tuple[int, int, int]) -> bool:
        return count_color(self.browser.picture(), color) > 20_000

    def wait_for_color(self, color: tuple[int, int, int]) -> None:
        wait_until(lambda: self.shows(color), f"the colour {color}")

    def wait_for_text(self, selector: str, part: str) -> None:
        wait_until(lambda: part in self.find(selector).text, f"'{part}' in {selector}")

    def revert(self) -> None:
        self.find("#revert").click()
        self.browser.driver.switch_to.alert.accept()

    def middle(self, selector: str) -> tuple[int, int]:
        box = self.find(selector).rect
        return int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)
