"""What a hero's action would do, shown before it is taken. The deeds have no answers yet."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from game.core import templates
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import State
from game.core.templates import figures_under
from game.odds.explorer import at_least, mean
from game.systems.monster_cards.aiming import life_lost, strike_blows
from game.systems.monster_cards.attack_events import Plunged
from game.systems.monster_cards.battle import Battle, Blow
from game.systems.monster_cards.bombs import landing
from game.systems.monster_cards.chances import bomb_odds, damage_odds, deviation_odds
from game.systems.monster_cards.hazards import shove
from game.systems.monster_cards.plays import within_earshot
from game.systems.monster_cards.presenter import rolls
from game.systems.monster_cards.presenter.wording import DEFENCE, LIFE, SPEED, TAUNT, signed
from game.systems.monster_cards.sheet import Bomb, Card, Strike
from game.systems.monster_cards.threats import Threat, threats
from game.view import intent
from game.view.cast import line, named, ring
from game.view.menu import Deed
from game.view.message import Joined, Percent, Text, Tone, msg
from game.view.overlays import Covered, HeatMap
from game.view.stage import Line, Mark, Route, Tag
from game.view.templates import drawn

_LIKELY = Fraction(1, 2)


def threat_tags(state: State, hero: Figure, square: Square) -> tuple[Mark, ...]:
    """For each monster, the chance that it goes for the hero on that square."""
    return tuple(_threat_tag(state, threat) for threat in threats(state, hero, square, intent.HORIZON))


def blows(state: State, hero: Figure, effect: Strike, target: str | None) -> list[Blow]:
    """The blow on the target comes first, even in a sweep."""
    struck = strike_blows(state, hero, effect, None if effect.sweep else target)
    return sorted(struck, key=lambda blow: blow.defender != target)


def strike(state: State, hero: Figure, effect: Strike, target: str | None, hint: Text) -> Deed:
    struck, marks = blows(state, hero, effect, target), list[Mark]()
    for blow in struck:
        victim = state.figures[blow.defender]
        marks += [
            line(hero, victim, Tone.DANGER),
            ring(victim, Tone.DANGER),
            _risk(state, hero, victim, harm_odds(state, hero, effect, blow)),
        ]
        marks += _push(state, hero, victim, effect.push)
    if not struck:
        return Deed((), hint)
    odds = rolls.forecast(state, struck[0], harm_odds(state, hero, effect, struck[0]), ahead=True)
    return Deed((), hint, tuple(marks), rolls.billing(state, struck[0]), odds)


def harm_odds(state: State, hero: Figure, effect: Strike, blow: Blow) -> dict[int, float]:
    """The blow's damage, and then that of the push if the victim still stands."""
    harm = shove(state, hero, state.figures[blow.defender], effect.push).harm
    life, chances = state.part(Battle).fighters[blow.defender].life, defaultdict[int, float](float)
    for damage, chance in damage_odds(blow).items():
        chances[min(life, damage + harm.damage) if harm and damage < life else damage] += chance
    return dict(chances)


def bomb(state: State, hero: Figure, effect: Bomb, square: Square) -> Deed:
    """The chart is for the enemy that is likely to suffer most."""
    chances, exposures = deviation_odds(effect), bomb_odds(state, hero, effect, square)
    blast = landing(state.ground, effect, square, None)
    places = tuple((landing(state.ground, effect, square, hour).origin, chance) for hour, chance in chances.items())
    marks = (
        *area(state, hero, blast),
        HeatMap(places),
        Line(hero.square, square, Tone.ACCENT, (hero.size, 1)),
        *(_risk(state, hero, state.figures[name], exposure.damage) for name, exposure in exposures.items()),
    )
    hint = msg("Throw it there: {chance} that it lands true.", chance=Percent(chances.get(None, 0)))
    if not exposures:
        return Deed((), hint, marks)
    worst = max(exposures.values(), key=lambda it: (state.figures[it.blow.defender].side != hero.side, mean(it.damage)))
    odds = rolls.forecast(state, worst.blow, worst.damage, ahead=True)
    return Deed((), hint, marks, rolls.billing(state, worst.blow), odds)


def healing(state: State, patient: Figure, life: int) -> Deed:
    gain = signed(min(life, life_lost(state, patient)))
    tag = Tag(patient.square, gain, Tone.GOOD, LIFE, detail=msg("the life that it regains"))
    return Deed((), msg("Heal {who}.", who=named(state, patient.id)), (ring(patient, Tone.GOOD), tag))


def shielding(state: State, ward: Figure, dice: int) -> Deed:
    tag = Tag(ward.square, signed(dice), Tone.FRIEND, DEFENCE, detail=msg("defence dice, until your next turn"))
    return Deed((), msg("Shield {who}.", who=named(state, ward.id)), (ring(ward, Tone.FRIEND), tag))


def riders(state: State, hero: Figure, card: Card) -> tuple[Mark, ...]:
    marks = list(shielding(state, hero, card.guard).marks if card.guard else ())
    if card.dash:
        marks.append(
            Tag(hero.square, signed(card.dash), Tone.FRIEND, SPEED, detail=msg("squares of move in this turn"))
        )
    for name in within_earshot(state, hero, card.taunt) if card.taunt else ():
        monster = state.figures[name]
        detail = msg("it will prefer you, whatever its card")
        tag = Tag(monster.square, msg("Taunted"), Tone.WARNING, TAUNT, size=monster.size, detail=detail, callout=True)
        marks += [ring(monster, Tone.WARNING), tag]
    return tuple(marks)


def area(state: State, attacker: Figure, template: templates.Template) -> tuple[Mark, ...]:
    """The template, and the bases under it."""
    is_cone = isinstance(template, templates.Cone)
    covered = (it for it in figures_under(state, template) if not (is_cone and it.id == attacker.id))
    return drawn(state, template), *(Covered(it.footprint, ally=it.side == attacker.side) for it in covered)


def _risk(state: State, hero: Figure, victim: Figure, damage: dict[int, float]) -> Tag:
    """The chance to fell an enemy. For an ally, or an enemy too strong for that, the chance to hurt."""
    falls, who = at_least(damage, state.part(Battle).fighters[victim.id].life), named(state, victim.id)
    tag = Tag(victim.square, Percent(falls), Tone.DANGER, "death-skull", size=victim.size, callout=True)
    if falls and victim.side != hero.side:
        return replace(tag, detail=msg("the chance that {who} falls", who=who))
    detail = msg("the chance that {who} is hurt", who=who)
    return replace(tag, text=Percent(at_least(damage, 1)), tone=Tone.WARNING, icon="broken-heart", detail=detail)


def _push(state: State, hero: Figure, victim: Figure, distance: int) -> list[Mark]:
    result = shove(state, hero, victim, distance)
    path = (victim.square, *result.path, *((result.harm.pit,) if isinstance(result.harm, Plunged) else ()))
    marks: list[Mark] = [Route(path, Tone.WARNING)] if len(path) > 1 else []
    if result.harm:
        detail = msg("the damage at the end of the push")
        marks.append(Tag(path[-1], signed(-result.harm.damage), Tone.WARNING, "push", detail=detail))
    return marks


def _threat_tag(state: State, threat: Threat) -> Tag:
    """The chance of an attack, which is a span if ties could decide it. Failing any, the chance of a pursuit."""
    monster = state.figures[threat.monster]
    text: Text = Percent(float(threat.attacked))
    if threat.tied:
        text = Joined((Percent(float(threat.sure)), text), "–")
    tone = Tone.DANGER if threat.attacked >= _LIKELY else Tone.WARNING if threat.attacked else Tone.GOOD
    tag = intent.threat(
        monster, text, tone, msg("Attacks you, as ties are settled") if threat.tied else msg("Attacks you")
    )
    if threat.chased and not threat.attacked:
        tag = intent.threat(monster, Percent(float(threat.chased)), Tone.MUTED, msg("Only follows you"), "boot-prints")
    return replace(tag, subject=state.setup.looks[monster.id].name)
