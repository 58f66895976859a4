"""Designing ships and fleets."""
