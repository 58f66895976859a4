"""The Lab page's jobs: series of games between bots, played in other processes."""
