"""Mounted weapons and devices, and working them (chapter 6)."""
