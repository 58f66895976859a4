"""The Attack phase, the Missile phase, and the damage that they do."""
