"""The licences of all that a build holds, gathered in one folder."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from game.paths import ASSETS

_HERE = Path(__file__).resolve().parent
_LICENCE_WORDS = ("licen", "copying", "notice", "authors")


def write_licences(build: Path) -> None:
    folder = build / "licences"
    _gather(folder / "tocsin", [_HERE.parent / "LICENSE", ASSETS / "CREDITS.md", *ASSETS.glob("fonts/*.txt")])
    _gather(
        folder / "python", [Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")]
    )
    shutil.copytree(_HERE / "notices", folder / "pygame-ce")
    for name, package in (requirements("tocsin") | {"pyinstaller": distribution("pyinstaller")}).items():
        _gather(folder / name, licence_files(package))
    for name in _system_packages(build / "_internal"):
        _gather(folder / "system" / name, [Path("/usr/share/doc", name, "copyright")])


def requirements(name: str) -> dict[str, Distribution]:
    """All that a package needs in order to run on this platform, directly or not."""
    found: dict[str, Distribution] = {}
    for need in map(Requirement, distribution(name).requires or ()):
        if need.marker is None or need.marker.evaluate({"extra": ""}):
            found |= {need.name.lower(): distribution(need.name)} | requirements(need.name)
    return found


def licence_files(package: Distribution) -> list[Path]:
    records = (file for file in package.files or () if file.parts[0].endswith((".dist-info", ".egg-info")))
    return [Path(file.locate()) for file in records if any(word in str(file).lower() for word in _LICENCE_WORDS)]


def _system_packages(libraries: Path) -> set[str]:
    """On Debian and its kin, those whose shared libraries PyInstaller has copied."""
    names = [f"*/{path.name}" for path in libraries.glob("lib*.so*") if not path.is_symlink()]
    if not names or not shutil.which("dpkg"):
        return set()
    owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True, check=False).stdout
    return {line.partition(":")[0] for line in owners.splitlines()}


def _gather(folder: Path, files: list[Path]) -> None:
    """Files of one name are joined, since a package often has several called LICENSE."""
    for file in filter(Path.is_file, files):
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / file.name).open("ab") as joined:
            joined.write(file.read_bytes() + b"\n")
