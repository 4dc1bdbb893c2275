"""Failures that end a command with one clear line."""


class CannotStart(Exception):
    """The node cannot run as it is set up. The text says why, and holds no password."""
