### The Learn page.
