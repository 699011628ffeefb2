"""A sitting at the table, and the games that go on from it."""

from dataclasses import dataclass, replace

from game.match.free_table.tabletop import in_play, laid_out
from game.match.history import EditKind
from game.match.match import Match, Snapshot
from game.ui.session import Seating, Session


@dataclass(frozen=True, slots=True)
class Sitting:
    """`session` holds the table's own history. `game` is the one that was left for the table, and is not touched."""

    session: Session
    game: Session | None = None

    @staticmethod
    def of(session: Session) -> "Sitting":
        """The session itself goes onto the table, if it is not there yet."""
        match = session.match
        if (state := laid_out(match.checkpoint)) is not match.checkpoint:
            match.edit(state, EditKind.TABLE)
        return Sitting(session)

    @staticmethod
    def beside(game: Session) -> "Sitting":
        """An action that is under way is not taken along."""
        session = Session(game.scenario, game.seating, game.match.seed)
        session.match = Match(Snapshot(laid_out(game.match.checkpoint), game.match.seed, cup=game.match.cup))
        return Sitting(session, game)

    def resumed(self, game: Session) -> Session:
        """All the edits are one entry of its history. Raises `RefusedError`."""
        if self.session.match.history:
            game.match.edit(in_play(self.session.match.checkpoint), EditKind.TABLE, by=game.seating.human_sides)
        return game

    def new_game(self, seating: Seating) -> Session:
        """It restarts from the position, and shares no record with its scenario. Raises `RefusedError`."""
        scenario, match = self.session.scenario, self.session.match
        position = replace(scenario, id=f"{scenario.id.removesuffix('-table')}-table", start=in_play(match.checkpoint))
        game = Session(position, seating, match.seed)
        game.match.use_real_dice(match.cup.real)
        return game
