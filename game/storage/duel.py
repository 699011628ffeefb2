"""Duel files: two profiles and a situation. `docs/duels.md` describes their keys."""

from dataclasses import dataclass
from pathlib import Path

from game.match.duels import Bout
from game.paths import SCENARIOS
from game.storage.scenario.findings import Findings
from game.storage.scenario.loader import system_of
from game.storage.scenario.profiles import check_format, keys_of, read_profile
from game.storage.yaml import Node, parse
from game.systems.system import ATTACKER, DEFENDER, Duel
from game.view.message import Text, msg

_BUNDLED = SCENARIOS / "duels"
_UNNAMED: dict[str, Text] = {ATTACKER: msg("The attacker"), DEFENDER: msg("The defender")}


@dataclass(frozen=True, slots=True)
class DuelFile:
    system: str
    attacker: Node
    defender: Node
    format: int | None = None


def find_duel(name: str) -> Bout:
    """A file, or failing that the bundled example of that name."""
    examples = {path.stem: path for path in _BUNDLED.glob("*.yaml")}
    return load_duel(examples[name] if name in examples and not Path(name).is_file() else Path(name))


def load_duel(path: Path) -> Bout:
    """Raises `FileError` with every problem that it can find."""
    findings = Findings()
    with findings.noting():
        bout = _read(findings.read(path), findings)
    findings.raise_if_any()
    return bout


def _read(root: Node, findings: Findings) -> Bout:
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
    nodes = {role: root.at(role) for role in _UNNAMED if root.only(role).content}
    profiles = {role: read_profile("", node, system, findings) for role, node in nodes.items()}
    findings.raise_if_any()

    sheets = {role: profile.sheet for role, profile in profiles.items() if profile}
    names = _UNNAMED | {role: it.entry.name for role, it in profiles.items() if it and it.node.only("name").content}
    duel = Duel(sheets[ATTACKER], sheets[DEFENDER], rules, terms, names)
    findings.add_flaws(root, system.duelling.check(duel))
    return Bout(system, duel)
