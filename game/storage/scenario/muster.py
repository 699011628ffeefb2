"""The `muster` key of a side: what it may pick, and the limits of its list (B-25)."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.storage.scenario.cast import Cast, Casting, Listing
from game.storage.scenario.profiles import Profile
from game.storage.scenario.schema import GoalKind, MusterEntry, SeatKind
from game.storage.yaml import Node, shown
from game.storage.yaml.spelling import folded
from game.view.message import Text, msg, nmsg


@dataclass(frozen=True, slots=True)
class Muster:
    """A list is the ids of the profiles picked, one for each figure or group. The fixed figures come on top of it."""

    terms: MusterEntry
    offered: tuple[str, ...]
    profiles: dict[str, Profile]
    """Those on offer, then those of the fixed figures."""
    fixed: tuple[str, ...]
    """The profile of each figure that the side must keep."""
    spare: dict[str, str]
    """By figure, the profiles of the scenario's own list."""

    @property
    def own_list(self) -> tuple[str, ...]:
        return tuple(self.spare.values())

    def cost(self, picks: Sequence[str]) -> int:
        return sum(self.profiles[profile].entry.points for profile in (*self.fixed, *picks))

    def breach(self, picks: Sequence[str]) -> Text | None:
        """The first limit that the list breaks."""
        everyone, terms = (*self.fixed, *picks), self.terms
        if stranger := next((profile for profile in picks if profile not in self.offered), None):
            return msg("“{name}” is not on offer.", name=shown(stranger))
        if twin := next((profile for profile in terms.unique if everyone.count(profile) > 1), None):
            return msg("{who} is one of a kind.", who=self.profiles[twin].entry.name)
        if len(everyone) > terms.most_figures:
            return nmsg("A list holds {n} figure at most.", "A list holds {n} figures at most.", terms.most_figures)
        if (excess := self.cost(picks) - terms.points) > 0:
            return nmsg("That is {n} point over the budget.", "That is {n} points over the budget.", excess)
        return None


def read_musters(casting: Casting, cast: Cast) -> dict[str, Muster]:
    """By side. A scripted side's key is checked, but gives it nothing to pick."""
    musters = {}
    for name, side in casting.scenario.sides.items():
        if side.muster and casting.catalogue.whole:
            muster = _muster(casting, cast, name, side.muster)
            if side.seat is not SeatKind.SCRIPTED:
                musters[name] = muster
    return musters


def _muster(casting: Casting, cast: Cast, side: str, terms: MusterEntry) -> Muster:
    node, findings = casting.root.at("sides", side, "muster"), casting.findings
    offered = _offered(casting, terms, node)
    for profile in offered.values():
        casting.catalogue.check_items(profile.node.at("carries"), profile.entry.carries, findings)
    profiles, fixed, spare = dict(offered), [], {}
    for listing in cast.listings:
        if listing.side == side and listing.profile:
            profiles[listing.entry.profile] = listing.profile
            if listing.entry.profile in offered and not _is_needed(casting, listing, listing.profile):
                spare[listing.id] = listing.entry.profile
            else:
                fixed.append(listing.entry.profile)
            for name, companion in zip(listing.entry.joined_by, listing.joined_by, strict=True):
                if companion:
                    profiles[name] = companion
                    fixed.append(name)
    for index, name in enumerate(terms.unique if offered else ()):
        findings.refers(node.at("unique", index), name, profiles, msg("a profile of this side"))
    muster = Muster(terms, tuple(offered), profiles, tuple(fixed), spare)
    if breach := muster.breach(muster.own_list):
        cause = msg("The side’s own figures are not a list that it could pick. {why}", why=breach)
        findings.add(node.problem(cause, msg("Loosen the limits of “muster”, or remove a figure.")))
    return muster


def _offered(casting: Casting, terms: MusterEntry, node: Node) -> dict[str, Profile]:
    catalogue, findings = casting.catalogue, casting.findings
    if not (terms.company or terms.profiles):
        findings.add(node.problem(msg("Nothing says what this side may pick."), msg("Add “company” or “profiles”.")))
    offered = _company(casting, terms.company, node.at("company")) if terms.company else {}
    for index, name in enumerate(terms.profiles):
        if profile := catalogue.profile(node.at("profiles", index), name, findings):
            offered[name] = profile
    return offered


def _company(casting: Casting, company: str, node: Node) -> dict[str, Profile]:
    """A company answers to its name in any language."""
    profiles = casting.catalogue.profiles
    names = [(text, key, it) for key, it in profiles.items() if it for _, text in it.entry.company.versions]
    members = {key: profile for text, key, profile in names if folded(text) == folded(company)}
    if not members and all(profiles.values()):
        casting.findings.refers(node, company, [text for text, _, _ in names], msg("the company of a profile"))
    return members


def _is_needed(casting: Casting, listing: Listing, profile: Profile) -> bool:
    """Whether the rest of the scenario counts on this very figure, or on what it carries."""
    scenario, items = casting.scenario, casting.catalogue.items
    goals = (goal for side in scenario.sides.values() for goal in side.objectives)
    clock = scenario.infiltration.clock if scenario.infiltration else ()
    named = {goal.target for goal in goals if goal.goal is GoalKind.DEFEAT}.union(*(it.patrols for it in clock))
    matters = any((item := items.get(name)) and not item.heals for name in profile.entry.carries)
    is_special = bool(listing.entry.carries or listing.entry.count or listing.entry.joined_by)
    return listing.id in named or listing.entry.arrives is not None or is_special or matters
