"""Hell Dorado's state, changed by hand."""

from dataclasses import replace

from game.core.figures import Figure
from game.core.state import State, amend
from game.systems.by_hand import Refereed, copy_fields, put_back, take_in_hand
from game.systems.hell_dorado.attacks import BLAST_RADIUS, CONE_LENGTH
from game.systems.hell_dorado.battle import Activation, Battle, Fighter
from game.systems.hell_dorado.combat import command_of
from game.systems.keys import NoKeys
from game.view.kit import Kit, Stencil
from game.view.message import pmsg
from game.view.overlays import Shape

_STENCILS = {
    "cone": Stencil(pmsg("sheet", "Cone"), Shape.CONE, CONE_LENGTH),
    "blast": Stencil(pmsg("sheet", "Blast"), Shape.BLAST, BLAST_RADIUS),
}


class HellDoradoByHand(Refereed[Fighter, NoKeys]):
    def refitted(self, fighter: Fighter, fresh: Fighter) -> Fighter:
        unloaded = fighter.unloaded if fighter.sheet.weapons == fresh.sheet.weapons else ()
        return replace(super().refitted(fighter, fresh), unloaded=unloaded)

    def tidy(self, state: State) -> None:
        battle = state.part(Battle)
        if battle.activation and not state.figures[battle.activation.figure].standing:
            battle.activation = None

    def kit(self, state: State) -> Kit:
        return Kit(stencils=_STENCILS)

    def activate(self, state: State, attacker: Figure, defender: Figure) -> None:
        battle = state.part(Battle)
        battle.command = {side: command_of(state, side) for side in state.setup.sides}
        battle.to_play, battle.activation = attacker.side, Activation(attacker.id)
        amend(battle.fighters, attacker.id, acted=False, unloaded=())
        take_in_hand(state, attacker.side)

    def stand_down(self, state: State, before: State, attacker: Figure) -> None:
        battle = state.part(Battle)
        copy_fields(battle, before.part(Battle), "command", "kills", "to_play", "activation")
        put_back(battle.fighters, self.fighters(before), attacker.id, "acted", "unloaded")
