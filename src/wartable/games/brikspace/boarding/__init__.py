"""Boarding parties: how they get aboard, what they roll, and what they seize."""
