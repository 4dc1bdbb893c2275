"""How races add up: plain totals, series, knockouts and teams.

Nothing here knows of a room. Places, titles and endings follow from a series' own record, so no
change to a room's members or options can alter them.
"""
