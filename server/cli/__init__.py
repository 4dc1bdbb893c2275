"""The `spider-race` command. Each command imports what it needs, so `--help` stays quick."""
