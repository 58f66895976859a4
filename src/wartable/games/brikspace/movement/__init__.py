"""The Movement phase: vectors, point defense, collisions and landing bays."""
