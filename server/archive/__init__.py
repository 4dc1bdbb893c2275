"""Finished races in SQL. It holds players' ids and never a name, and a stored row never changes.

Import `database` late: SQLAlchemy takes a third of a second, and there may be no archive.
"""
