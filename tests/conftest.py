import os
from collections import deque

import pytest
from hypothesis import settings

from game.ui.window import open_window

pytest_plugins = ["tests.support.tables"]

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["TOCSIN_DEBUG"] = "1"  # No panel may hide an error from a test.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """No test touches the real user's files or depends on their language."""
    home = tmp_path / "tocsin-home"
    monkeypatch.setenv("TOCSIN_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    return home


@pytest.fixture(scope="session", autouse=True)
def windows_closed_on_time():
    """Left to the garbage collector, an old window would close at any moment and take the focus from a live one."""
    opened = deque()

    def open_another(*args, **kwargs):
        while len(opened) > 3:
            opened.popleft().native.destroy()
        opened.append(open_window(*args, **kwargs))
        return opened[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.ui.app.open_window", open_another)
        yield
