"""Specialties that are one module each (§ 7.2)."""
