"""Retakes docs/images/cards.png: `python -m tools.cards_picture`."""

from pathlib import Path

from PIL import Image

from tests.cards.paper import pages_of, ready_made

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "cards.png"
GAP = 16


def main():
    fleet = pages_of(ready_made("brikspace", "armada"))
    army = pages_of(ready_made("brikwars", "tank-platoon"))
    pages = [page.render(scale=1.25).to_pil() for page in (fleet[0], army[1], army[-1])]
    width, height = pages[0].size
    picture = Image.new("RGB", (GAP + len(pages) * (width + GAP), height + 2 * GAP), "#d9d4c7")
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * (width + GAP), GAP))
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
