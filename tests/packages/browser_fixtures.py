"""One Chromium for a test file, and a clean tab for each test."""
from collections.abc import Iterator

import pytest

from browser import Browser

# The game pauses after a stall of two seconds, which a busy machine can cause at any moment.
NO_STALLS = """{
  const now = performance.now.bind(performance);
  let last = now(), skipped = 0;
  performance.now = () => {
    const time = now();
    skipped += Math.max(0, time - last - 500);
    last = time;
    return time - skipped;
  };
}"""


@pytest.fixture(scope="module")
def chromium(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Browser]:
    opened = Browser(tmp_path_factory.mktemp("downloads"))
    yield opened
    opened.close()


@pytest.fixture
def browser(chromium: Browser) -> Iterator[Browser]:
    chromium.new_tab()
    chromium.prepare(NO_STALLS)
    yield chromium
    assert chromium.complaints() == []
