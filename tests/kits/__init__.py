"""What the conformance suite must know about a game: one module here for each registered name.

setups               a Hypothesis strategy of setups
moves(view)          a strategy of moves, legal or not
unfold(view)         the view in a form that can be compared and patched
patched(view, patch) an unfolded view after a patch
disguise(state, rng) change in place all that no player may know yet
"""
