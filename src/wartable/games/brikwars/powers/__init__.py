"""Supplement SP: pools of SuperPower, and making an effect."""
