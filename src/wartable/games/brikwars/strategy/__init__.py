"""The `search` bot, hints and reviews: a look at the exchange of fire to come."""
