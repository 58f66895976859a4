"""Vehicles that leave the surface: flyers and submarines (§ 4.2)."""
