"""Sirius solved exactly. Its modules load NumPy, so import them only when they are needed.

`cache.table_for` gives the table for a set of rules, and `chances` reads games by it.
"""
