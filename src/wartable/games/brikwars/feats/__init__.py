"""Stupendous Feats (§ 7.1.3)."""
