### The card table, and what a screen reader hears of it.
