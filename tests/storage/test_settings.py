import ctypes
import json
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.storage.settings import Settings, Speed, load_settings, preferred_language, save_settings

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def no_locale(monkeypatch):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)


def test_format_1_is_read(user_folder):
    user_folder.mkdir()
    shutil.copy(FIXTURES / "settings-1.json", user_folder / "settings.json")
    assert (preferred_language(), load_settings().sound) == ("fr", False)


def test_saving_one_choice_leaves_the_other():
    save_settings(sound=False)
    assert load_settings().language is None
    save_settings(language="fr")
    assert not load_settings().sound


@pytest.mark.parametrize("wrong", [None, -3, 1e99, "loud", [], {"undo": 7}])
@pytest.mark.parametrize("name", ["fullscreen", "scale", "speed", "master_volume", "keys"])
def test_one_wrong_value_does_not_lose_the_others(user_folder, name, wrong):
    user_folder.mkdir()
    (user_folder / "settings.json").write_text(json.dumps({"language": "fr", name: wrong}))
    assert load_settings() == Settings(**{"language": "fr", name: getattr(Settings(), name)})


def test_a_damaged_file_gives_the_defaults_and_is_kept_aside(user_folder):
    user_folder.mkdir()
    (user_folder / "settings.json").write_text('{"speed": "fa')
    assert load_settings() == Settings()
    assert save_settings(speed=Speed.SLOW) is not None
    assert load_settings().speed is Speed.SLOW
    assert (user_folder / "settings.damaged-1.json").read_text() == '{"speed": "fa'


def test_a_saved_language_that_the_game_lacks_gives_way_to_the_systems(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    save_settings(language="eo")
    assert preferred_language() == "fr"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "br:fr:en"}, "fr"),
        ({"LANG": "fry_NL"}, "en"),
    ],
)
def test_the_systems_language_is_the_default(no_locale, monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert preferred_language() == language


def test_macos_gives_its_list_of_languages(no_locale, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert preferred_language() == "en"
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["de-CH", "fr-CH"]}))
    assert preferred_language() == "fr"


def test_windows_gives_the_language_of_its_interface(no_locale, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x040C)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert preferred_language() == "fr"


def test_settings_need_no_pygame():
    check = "import sys, game.storage.settings; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
