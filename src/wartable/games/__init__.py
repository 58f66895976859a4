"""The games that ship with wartable, one package each."""
