"""The route that prints cards."""

import json
from contextlib import closing

import pypdfium2

from tests.cards.paper import words
from tests.server.driving import Server


def test_cards_come_as_a_pdf_and_a_refusal_as_a_message(tmp_path):
    def file(**unit):
        force = {"game": "swarm", "options": {"swarm.range.short": 5}, "unit": [unit]}
        return {"text": json.dumps(force)}

    with closing(Server(tmp_path)) as server:

        def post(game, **body):
            return server.http.post(f"/api/titles/{game}/cards", json=body)

        fleet = post("swarm", force=file(type="frigate", name="<i>Nuée</i>"), paper="letter")
        assert fleet.headers["content-type"] == "application/pdf"
        page = pypdfium2.PdfDocument(fleet.content)[0]
        assert page.get_size() == (612, 792)
        assert "<i>Nuée</i>" in words(page)
        assert "within 5″" in words(page)
        assert post("sirius").content.startswith(b"%PDF")
        weak = post("sirius", house_rules={"sirius.setup.power": 4})
        assert "sirius.setup.power" in " ".join(map(words, pypdfium2.PdfDocument(weak.content)))
        for response, cause in (
            (post("sirius", house_rules={"sirius.warp": 1}), "sirius.warp"),
            (post("swarm"), "no units"),
            (post("swarm", force=file(type="frigate", gear=["laser"])), "legal units"),
            (post("brikspace", force=file(type="frigate")), "not 'brikspace'"),
            (post("sirius", paper="a3"), "paper"),
        ):
            assert response.status_code in (400, 422)
            assert cause in response.json()["message"]
