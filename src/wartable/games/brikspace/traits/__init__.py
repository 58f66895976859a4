"""What is special about each weapon and ability, as small classes on named hooks."""
