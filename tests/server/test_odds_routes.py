"""The routes that serve the odds page."""

import json


def test_the_odds_routes(plain_server):
    def post(route, **body):
        return plain_server.http.post(f"/api/titles/brikspace/odds{route}", json=body)

    form = post("/form").json()
    assert "heavy-laser" in form["keys"][0]["choices"]["Gun"]
    found = post("", keys=form["example"], beside=[{"painter": True}], fractions=True).json()
    assert [each["figures"][0]["fraction"] for each in found["attacks"]] == ["1/3", "1/2"]
    file = {"text": json.dumps({"game": "brikspace", "unit": [{"type": "frigate"}]})}
    assert post("/table", forces=["patrol", file]).json()["targets"] == ["Frigate"]
    for route, body, cause in [
        ("", {"keys": {"weapon": "heavy-laser"}}, "attacker="),
        ("", {"keys": form["example"] | {"ecm": [1]}}, "ecm cannot be"),
        ("/table", {"forces": [file, "patrol"]}, "no weapon"),
        ("/table", {"forces": ["patrol", "nobody"]}, "no ready-made force"),
    ]:
        refusal = post(route, **body)
        assert refusal.status_code == 422
        assert cause in refusal.json()["message"]
