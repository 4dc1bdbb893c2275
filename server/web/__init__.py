"""HTTP: the page, the JSON API, and who is asking."""
