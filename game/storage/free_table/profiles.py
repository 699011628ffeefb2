"""The profiles of a position that is being written as a scenario."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from game.core.setup import Look
from game.core.words import Words
from game.match.carrying import Member
from game.match.free_table.casting import Mould
from game.storage.scenario.profiles import entry_of
from game.storage.yaml.writer import Plain, plain_keys


class Profiles:
    """Finds the profile of each figure: one of the `bundled` library, one of the `known`, or else a new one."""

    def __init__(self, bundled: dict[str, Mould], known: Iterable[Mould]) -> None:
        self._bundled = bundled
        self._known = [*known, *bundled.values()]
        self.used: dict[str, Mould] = {}

    def of(self, member: Member) -> Mould:
        akin = [mould for mould in (*self.used.values(), *self._known) if _looks_like(mould, member)]
        akin.sort(key=lambda mould: unnumbered(member.look.name) not in (mould.look.name, mould.each))
        same = next((mould for mould in akin if mould.sheet == member.sheet), None)
        mould = same or self._new(member, next(iter(akin), None))
        return self.used.setdefault(mould.key, mould) if self.used.get(mould.key, mould) == mould else self._keep(mould)

    @property
    def needs_library(self) -> bool:
        return any(self._bundled.get(key) == mould for key, mould in self.used.items())

    def written(self) -> dict[str, Plain]:
        return {key: _keys(mould) for key, mould in self.used.items() if self._bundled.get(key) != mould}

    def _new(self, member: Member, origin: Mould | None) -> Mould:
        look = replace(member.look, name=unnumbered(member.look.name), group=Words())
        key = re.sub(r"\W+", "_", look.name.in_language("en").lower()).strip("_") or "figure"
        mould = origin or Mould(key, look, member.sheet, member.figure.size, traits=member.traits)
        return replace(mould, key=self._free(f"{mould.key}_edited" if origin else key), sheet=member.sheet)

    def _keep(self, mould: Mould) -> Mould:
        """Under another key, since two files use its own for different profiles."""
        key = self._free(mould.key)
        return self.used.setdefault(key, replace(mould, key=key))

    def _free(self, key: str) -> str:
        keys = (f"{key}{number}" if number > 1 else key for number in count(1))
        return next(it for it in keys if it not in self.used and it not in self._bundled)


def unnumbered(name: Words) -> Words:
    return Words(tuple((language, re.sub("\u00a0[0-9]+$", "", text)) for language, text in name.versions))


def _looks_like(mould: Mould, member: Member) -> bool:
    def face(look: Look) -> tuple[object, ...]:
        return look.role, look.icon, look.colour, look.image

    return face(mould.look) == face(member.look) and mould.size == member.figure.size


def _keys(mould: Mould) -> dict[str, Plain]:
    carries = tuple(name for name, _ in mould.carries)
    entry = replace(entry_of(mould.look), size=mould.size, count=mould.count, each=mould.each)
    own = {key: value for key, value in plain_keys(mould.sheet).items() if key != "count"}
    return plain_keys(replace(entry, carries=carries, stealth=mould.traits)) | own
