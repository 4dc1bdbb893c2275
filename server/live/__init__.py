"""Rooms as this node shows them: seats, commits, progress, tables, chat and feeds."""
