"""Duel files: two profiles and a situation. `docs/duels.md` describes their keys."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from game.core.words import Words
from game.match.duels import Bout
from game.match.variants import ROLES, Duellist, Variant
from game.paths import SCENARIOS, user_folder
from game.storage.files import stem_for, write_bytes
from game.storage.problems import FileError, Problem
from game.storage.scenario.findings import Findings
from game.storage.scenario.loader import system_of
from game.storage.scenario.profiles import Profile, check_format, entry_of, keys_of, look_of, read_profile
from game.storage.yaml import Node, parse
from game.storage.yaml.spelling import suggestion
from game.storage.yaml.writer import Plain, plain_keys, yaml_text
from game.view.message import msg

BUNDLED = SCENARIOS / "duels"
_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class DuelFile:
    system: str
    attacker: Node
    defender: Node
    format: int | None = None


def duels_folder() -> Path:
    return user_folder() / "duels"


def duel_paths() -> list[Path]:
    """The user's own, then the bundled examples."""
    return [path for folder in (duels_folder(), BUNDLED) for path in sorted(folder.glob("[!.]*.yaml"))]


def duel_path(name: str) -> Path:
    """A file, or failing that the user's duel or the bundled example of that name.

    Raises `FileError` for a bare word that is none of them.
    """
    known, path = {path.stem: path for path in reversed(duel_paths())}, Path(name)
    if name not in known and len(path.parts) == 1 and not path.suffix and not os.path.lexists(path):
        raise FileError(Problem(path, None, msg("There is no duel of this name."), suggestion(name, sorted(known))))
    return known[name] if name in known and not path.is_file() else path


def find_duel(name: str) -> Bout:
    return load_duel(duel_path(name))


def load_duel(path: Path) -> Bout:
    return load_variant(path).bout


def load_variant(path: Path) -> Variant:
    """Raises `FileError` with every problem that it can find."""
    findings = Findings()
    with findings.noting():
        variant = _read(findings.read(path), findings)
    findings.raise_if_any()
    return variant


def path_for(title: str) -> Path:
    """Where a duel saved under this title goes."""
    stem = stem_for(title, _LONGEST_NAME) or "duel"
    return duels_folder() / f"{stem}.yaml"


def save_variant(variant: Variant, path: Path) -> None:
    """Raises `FileError`."""
    profiles = {role: _profile_keys(variant.of(role)) for role in ROLES}
    document = {"system": variant.system_id, **plain_keys(variant.rules), **profiles, **plain_keys(variant.terms)}
    write_bytes(path, yaml_text(document).encode())


def duellist_of(profile: Profile) -> Duellist:
    entry = profile.entry
    return Duellist(look_of(entry, entry.name), profile.sheet)


def _profile_keys(duellist: Duellist) -> Plain:
    return plain_keys(entry_of(duellist.look)) | plain_keys(duellist.sheet)


def _read(root: Node, findings: Findings) -> Variant:
    check_format(root)
    system = system_of(root)
    rule_keys, term_keys = keys_of(system.rules), keys_of(system.duelling.terms)
    with findings.noting():
        parse(root, DuelFile, other_keys=rule_keys + term_keys)
    with findings.noting():
        rules = parse(root.only(*rule_keys), system.rules)
        findings.add_flaws(root, system.check_rules(rules))
    with findings.noting():
        terms = parse(root.only(*term_keys), system.duelling.terms)
    profiles = [read_profile("", root.at(role), system, findings) for role in ROLES if root.only(role).content]
    findings.raise_if_any()

    attacker, defender = (duellist_of(_unnamed_if_so(profile)) for profile in profiles if profile)
    variant = Variant(system.id, attacker, defender, rules, terms)
    findings.add_flaws(root, variant.flaws)
    return variant


def _unnamed_if_so(profile: Profile) -> Profile:
    """A profile is called by its key unless it has a name, and a duel's have no key."""
    return (
        profile if profile.node.only("name").content else replace(profile, entry=replace(profile.entry, name=Words()))
    )
