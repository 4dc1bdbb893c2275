"""An evening on a server: people arrive, play all kinds of race, look at results, and leave."""
