"""Machines and buildings in the builder's designer."""
