"""The SQL database of what has happened: finished races, their replays, and finished series.

It holds players' ids and never a name, and a stored row never changes.
"""
