"""The guards' player hands out their posts and patrols (B-24)."""

from game.core.figures import Figure
from game.core.state import State, filled_by
from game.core.table import Option, Table, Why
from game.match.deployment.events import Posted, PostsSealed
from game.match.deployment.plan import Accept, Assign, Deployment, Post, Take, Topic


def post_next(table: Table) -> bool:
    """Returns whether the player has finished."""
    state = table.state
    guards = list(holders(state).values())
    side = guards[0].side
    options: list[Option] = [*(Take(guard.id) for guard in guards), Accept()]
    choice = table.choose(side, Why(Topic.GUARD), options, default=Accept())
    if not isinstance(choice, Take):
        table.emit(PostsSealed())
        return True
    guard = state.figures[choice.figure]
    changes = {Assign(post.square): reposting(state, guard, post) for post in state.part(Deployment).posts}
    allowed = {option: change for option, change in changes.items() if change}
    why = Why(Topic.POST, guard.id)
    table.emit(allowed[table.choose(side, why, list(allowed), default=Assign(guard.square), staged=True)])
    return False


def holders(state: State) -> dict[Post, Figure]:
    """The guards that may be moved, by the post on which each stands."""
    deployment = state.part(Deployment)
    posts = {post.square: post for post in deployment.posts}
    return {posts[guard.square]: guard for guard in state.standing(deployment.guarding) if guard.square in posts}


def reposting(state: State, guard: Figure, post: Post) -> Posted | None:
    """The guard takes the post, and whoever held it takes the guard's. `None` if either would not fit."""
    if post.square == guard.square:
        return Posted(())
    held = holders(state)
    moves = {guard: post}
    if post in held:
        moves[held[post]] = next(own for own, holder in held.items() if holder == guard)
    taken = filled_by([figure for figure in state.standing() if figure not in moves]) | state.ground.closed
    for figure, duty in moves.items():
        base = figure.at(duty.square).squares
        if not (duty.suits(state.setup.board, figure.size) and taken.isdisjoint(base)):
            return None
        taken = taken.union(base)
    return Posted(tuple((figure.id, duty) for figure, duty in moves.items()))
