"""Squads, the chain of command, and what a rule may make a unit do (§ 7.3)."""
