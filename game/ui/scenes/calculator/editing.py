"""The forms in which a variant's sheets, situation and rules are changed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.core.words import Words
from game.match.variants import Variant
from game.storage.yaml.kinds import Form, kind_of
from game.storage.yaml.scalars import COLOUR
from game.storage.yaml.values import Held, Route
from game.systems.system import Flaw
from game.ui.app import App
from game.ui.forms import Draft, FormScene
from game.ui.forms.wording import label_of, summary
from game.ui.scenes.calculator.bench import Bench
from game.ui.scenes.typing import TypingScene
from game.view.message import Joined, Text, msg

_SITUATION = "situation"


def circumstances(variant: Variant) -> Text:
    """What is not at its default in the situation and the rules, less what the attack and the defence say."""
    plainest = variant.making(variant.attacks[0], variant.defences[0])
    records = plainest.terms.situation, variant.rules
    told = tuple(change for it in records for change in _changes(_held(it), _held(type(it)())))
    return Joined(told, " · ") if told else ""


def edit_sheet(app: App, bench: Bench, role: str) -> None:
    variant = bench.variant
    draft = Draft(variant.of(role).sheet, lambda sheet: variant.with_sheet(role, sheet).sheet_flaws(role), variant.dice)

    def done(sheet: object) -> None:
        bench.change(variant.with_sheet(role, sheet).made_possible())

    app.push(FormScene(app, variant.duel.names[role], draft, done, lambda it: variant.with_sheet(role, it).card(role)))


def rename(app: App, bench: Bench, role: str) -> None:
    variant, duellist = bench.variant, bench.variant.of(role)

    def done(name: str) -> None:
        bench.change(variant.casting(role, replace(duellist, look=replace(duellist.look, name=Words.of(name)))))

    app.push(TypingScene(app, msg("Rename"), app.translate(variant.duel.names[role]), done))


def edit_situation(app: App, bench: Bench) -> None:
    variant = bench.variant

    def placed_in(situation: object) -> Variant:
        return replace(variant, terms=replace(variant.terms, situation=situation))

    def flaws(situation: object) -> list[Flaw]:
        return [replace(it, route=it.route[1:]) for it in placed_in(situation).flaws if it.route[:1] == (_SITUATION,)]

    draft = Draft(variant.terms.situation, flaws)
    app.push(FormScene(app, msg("Situation"), draft, lambda situation: bench.change(placed_in(situation))))


def edit_rules(app: App, bench: Bench) -> None:
    variant = bench.variant
    draft = Draft(variant.rules, lambda rules: (*_false_colours(_held(rules), ()), *variant.system.check_rules(rules)))
    form = FormScene(app, msg("House rules"), draft, lambda rules: bench.change(replace(variant, rules=rules)))
    app.push(form)
    if len(parts := list(_held(variant.rules).parts)) == 1:
        form.confine((parts[0],))


def _held(value: object) -> Held:
    return Held(value, kind_of(type(value)))


def _changes(record: Held, usual: Held) -> Iterator[Text]:
    for step, part in record.parts.items():
        default = usual.parts[step]
        if part.value == default.value:
            continue
        if part.kind.form is Form.RECORD:
            yield from _changes(part, default)
        elif part.value is True or part.kind.form is Form.PAIRS:
            yield label_of(record, step)
        else:
            yield msg("{key}: {value}", key=label_of(record, step), value=summary(part))


def _false_colours(value: Held, route: Route) -> Iterator[Flaw]:
    """A file's are refused as it is read, but a form takes any text."""
    if COLOUR in value.kind.marks and not re.fullmatch("#[0-9a-fA-F]{6}", value.value):
        yield Flaw(route, msg("This is not a colour."), msg("Write one such as #ff0000."))
    for step, part in value.parts.items():
        yield from _false_colours(part, (*route, step))
