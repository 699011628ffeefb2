from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """The names of the files in it."""
    (built,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("wheel")), versions=["standard"])
    with ZipFile(built) as archive:
        return set(archive.namelist())


def files_in(*folders):
    paths = (path.relative_to(ROOT) for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file())
    # Python, Tiled and file managers leave these in a checkout.
    return {
        path.as_posix()
        for path in paths
        if path.suffix not in (".pyc", ".tiled-session") and not path.name.startswith(".")
    }


def test_the_wheel_holds_every_module_and_data_file(wheel):
    data = files_in("assets", "maps", "scenarios") - files_in("assets/source")
    assert (files_in("game") | {f"game/_data/{name}" for name in data}) - wheel == set()


def test_the_wheel_holds_no_baking_script_and_nothing_outside_the_package(wheel):
    assert [name for name in wheel if name.startswith("game/_data/") and name.endswith(".py")] == []
    assert [name for name in wheel if not name.startswith(("game/", "tocsin-"))] == []
