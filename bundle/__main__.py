"""Runs PyInstaller, then adds the licences and the designer's folder."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle.licences import write_licences
from game.paths import ASSETS, DESIGNER_FOLDER, MAPS, SCENARIOS

HERE = Path(__file__).resolve().parent
NAME = "tocsin"
# They would only add weight, and readline its GPL.
_UNUSED = (
    "readline",
    "attr",
    "tkinter",
    "sqlite3",
    "ssl",
    "setuptools",
    "pkg_resources",
    "mypy",
    "hypothesis",
    "pytest",
    "babel",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bundle", description=__doc__)
    parser.add_argument("--into", type=Path, default=Path("dist"), help=f"where to make the folder {NAME}")
    build = parser.parse_args().into.resolve() / NAME
    if build.exists():
        sys.exit(f"{build} exists, and may hold a designer's files. Move it away or delete it first.")
    freeze(build)
    write_licences(build)
    shutil.copytree(HERE / "designer", build / DESIGNER_FOLDER)
    print(f"Copy the whole of {build} to the other machine.")


def freeze(build: Path) -> None:
    data = [MAPS, SCENARIOS, *(path for path in ASSETS.iterdir() if path.name != "source")]
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "PyInstaller", str(HERE / "entry.py"), "--name", NAME, "--log-level", "WARN"]
        command += ["--distpath", str(build.parent), "--workpath", scratch, "--specpath", scratch]
        command += ["--paths", str(HERE.parent), "--collect-submodules", "game", "--collect-data", "game"]
        command += [f"--exclude-module={name}" for name in _UNUSED]
        command += [f"--add-data={path}:{_place_of(path)}" for path in data]
        command += ["--hide-console", "hide-early"] if sys.platform == "win32" else []
        subprocess.run(command, check=True)


def _place_of(path: Path) -> Path:
    """The same as in a wheel."""
    return Path("game", "_data", (path if path.is_dir() else path.parent).relative_to(ASSETS.parent))


if __name__ == "__main__":
    main()
