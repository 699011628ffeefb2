import subprocess
import sys
from pathlib import Path

import pytest

from game.systems.registry import SYSTEMS

SAVE = next((Path(__file__).parents[1] / "storage" / "saves" / "fixtures").glob("*/nephilim.json"))


def systems_imported_by(code):
    listing = "print(*(name for name in SYSTEMS if f'game.systems.{name}' in sys.modules))"
    program = f"import sys; from game.systems.registry import SYSTEMS; {code}; {listing}"
    return set(subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()[-1].split())


def test_each_system_is_listed_under_its_own_id():
    assert [system.id for system in SYSTEMS.values()] == list(SYSTEMS)


@pytest.mark.parametrize("name", ["chess", "registry", "malhya.presenter", ""])
def test_no_other_name_is_imported(name):
    assert name not in SYSTEMS
    assert SYSTEMS.get(name) is None


def test_the_interface_imports_only_the_system_that_is_played():
    code = "import game.ui.launch, game.storage.shelf as shelf; shelf.find_scenario('crossroads')"
    assert systems_imported_by(code) == {"malhya"}


def test_a_save_is_read_by_a_process_that_has_not_met_its_system():
    code = f"from pathlib import Path; from game.storage.saves import read_save; read_save(Path({str(SAVE)!r}))"
    assert "nephilim" in systems_imported_by(code)
