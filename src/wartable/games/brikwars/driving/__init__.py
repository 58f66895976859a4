"""Moving a vehicle over land, water and track, and crashing it (§ 4.2)."""
