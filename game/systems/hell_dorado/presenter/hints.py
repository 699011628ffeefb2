"""What the line above the bar says of an attack, with a warning if it is rash."""

from game.core.state import State
from game.systems.hell_dorado.attacks import Shot
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.options import Gait, Target
from game.systems.hell_dorado.presenter.forecasts import Outlook
from game.systems.hell_dorado.presenter.wording import means_name
from game.view.cast import named
from game.view.message import Joined, Percent, Text, Tone, Toned, msg

_RASH = 0.25
"""From this chance of losing a fighter to a riposte or a stray shot, the hint itself gives it."""


def standing(state: State, intent: Intent, outlook: Outlook) -> Text:
    names, weapon = _terms(state, intent, outlook)
    if not isinstance(intent.aim, Target):
        return msg("{weapon}, covering: {victims}.", weapon=weapon, victims=names)
    shoot = msg("Shoot {target}: {weapon}.", target=names, weapon=weapon)
    hint = shoot if isinstance(outlook.attack, Shot) else msg("Attack {target}: {weapon}.", target=names, weapon=weapon)
    return warned(hint, state, intent.attacker, outlook)


def after_a_move(state: State, intent: Intent, outlook: Outlook, gait: Gait) -> Text:
    who, weapon = _terms(state, intent, outlook)
    hints = {
        Gait.CHARGE: msg("Charge {target}: {weapon}.", target=who, weapon=weapon),
        Gait.WALK: msg("Walk up to {target} and attack: {weapon}.", target=who, weapon=weapon),
        Gait.RUN: msg("Run at {target} and attack: {weapon}.", target=who, weapon=weapon),
    }
    return warned(hints[gait], state, intent.attacker, outlook)


def warned(hint: Text, state: State, fighter: str, outlook: Outlook) -> Text:
    side = state.figures[fighter].side
    risks = ((fate.dies, name) for name, fate in outlook.fates.items() if state.figures[name].side == side)
    dies, name = max(risks, default=(0.0, fighter))
    if dies < _RASH:
        return hint
    own = msg("Risk of dying: {chance}.", chance=Percent(dies))
    warning = own if name == fighter else msg("Kills a friend: {chance}.", chance=Percent(dies))
    return Joined((hint, Toned(warning, Tone.DANGER)), " ")


def _terms(state: State, intent: Intent, outlook: Outlook) -> tuple[Text, Text]:
    """Whom it is aimed at, and with what."""
    names = Joined(tuple(named(state, figure.id) for figure in outlook.aimed_at))
    return names, Toned(means_name(state, intent), Tone.ACCENT)
