"""A beam search for Spider, compiled by numba. Only workers and commands import it.

Read it from the bottom up: `position`, `evaluation`, `moves`, `beam`, and then `solutions`, which
sees every card, or `blind`, which sees what a player sees.
"""
