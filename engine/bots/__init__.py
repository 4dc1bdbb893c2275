"""How a bot chooses its actions. Its pace and its dice are in `server/solving/bots.py`."""
