"""The review of a finished game: its chances, its mistakes, and its last solved table.

`report` is plain data, which a node may import. The rest needs numba. Read it from the
bottom up: `features`, `play_outs`, `chance`, `forecaster`, and then `curve`, `mistakes` and
`praise`, which are handed only the cards that the player saw.
`last_solved`, and the guide of `dead_ends`, use every card.
"""
