import os

import pytest
from hypothesis import settings

pytest_plugins = ["tests.support.tables"]

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """No test touches the real user's files or depends on their language."""
    home = tmp_path / "tocsin-home"
    monkeypatch.setenv("TOCSIN_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    return home
