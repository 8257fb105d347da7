"""One Chromium for a test file, and a clean tab for each test."""
from collections.abc import Iterator

import pytest

from browser import Browser


@pytest.fixture(scope="module")
def chromium(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Browser]:
    opened = Browser(tmp_path_factory.mktemp("downloads"))
    yield opened
    opened.close()


@pytest.fixture
def browser(chromium: Browser) -> Iterator[Browser]:
    chromium.new_tab()
    yield chromium
    assert chromium.complaints() == []
