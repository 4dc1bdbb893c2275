"""Turns the files of web_client/ into the few that a browser fetches, with no build step."""
