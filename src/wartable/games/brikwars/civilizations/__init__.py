"""Chapter 9. `way.py` says how a rule of one of the eight joins in."""
