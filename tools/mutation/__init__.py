"""Mutation testing of a game's rules: `python -m tools.mutation GAME [--mutants N] [--seed N]`.

mutmut and Cosmic Ray rewrite or restart for every mutant, and BrikWars has tens of thousands.
Here a uniform sample is planted at once, each behind a switch. One run of the game's tests shows
which tests reach each, and then a fork for each mutant runs only those. It needs `os.fork`.
"""
