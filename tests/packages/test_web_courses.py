"""Courses in the browser: as links, and as dropped files."""
import base64
import zlib

from browser import Browser
from desktop import wait_until
from game import FIXTURES, count_color, run

pytest_plugins = ["browser_fixtures"]

FIRST_HOP = FIXTURES / "first-hop.course"
IMPOSSIBLE = (0xFF, 0x3B, 0x4E)


def test_a_link_opens_its_course_and_a_cut_one_says_so(browser: Browser) -> None:
    code = base64.urlsafe_b64encode(zlib.compress(FIRST_HOP.read_bytes())).decode().rstrip("=")
    browser.open(f"#course={code}", "First hop")
    browser.script("location.hash = location.hash.slice(0, -9)")
    browser.wait_for_complaint("cut short")
    browser.wait_for("document.querySelector('#message').textContent.includes('cut short')")


def test_a_dropped_course_is_solved_between_frames(browser: Browser) -> None:
    browser.open()
    browser.drop("wide.course", "beholder-course 1\nname Wide\nmap\n####" + " " * 20 + "##\n")
    browser.wait_for_title("Wide")
    wait_until(lambda: count_color(browser.picture(), IMPOSSIBLE) > 100, "the solver's mark")


def test_the_solver_answers_as_it_does_natively(browser: Browser) -> None:
    report, _ = browser.run_game("--course", "/hop", "--check", "--json",
                                 files={"/hop": FIRST_HOP.read_text()})
    assert report == run("--course", FIRST_HOP, "--check", "--json").stdout
