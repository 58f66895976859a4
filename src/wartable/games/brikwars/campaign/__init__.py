"""Chapter 10: battles in a chain, or on a map."""
