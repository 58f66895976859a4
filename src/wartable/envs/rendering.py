"""A game as plain text, from its presenter's panels."""

from wartable.engine import Game
from wartable.engine.names import series
from wartable.library import title_for


def as_text(game: Game) -> str:
    """What a spectator may see."""
    title, names = title_for(game.setup), [seat.name for seat in game.setup.seats]
    field = game.battlefield.known_to(None)
    parts = [f"{title.name}: {title.presenter.status(field)}"]
    for panel in title.presenter.panels(field, None):
        width = max((len(label) for label, _ in panel.rows), default=0)
        rows = [f"  {label:<{width}}  {value}".rstrip() for label, value in panel.rows]
        parts.append("\n".join(filter(None, (panel.title, panel.picture.strip("\n"), *rows))))
    if not (decision := game.decision):
        winners = series(names[seat] for seat in game.winners) if game.winners else ""
        parts.append(f"Won by {winners}." if winners else "A draw.")
    elif not game.battlefield.has_secrets:
        parts.append(f"{names[decision.seat]}: {decision.prompt}")
    return "\n\n".join(parts)
