"""Redis's data as a whole, in any format: counting it, copying it out, and replacing it."""
