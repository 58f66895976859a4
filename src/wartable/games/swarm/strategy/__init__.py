"""How `search` plays Space Swarm, and how hints and reviews judge it."""
