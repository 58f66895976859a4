"""Supplement RV: torsos, propulsion, Limbs and Brains."""
