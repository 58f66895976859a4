"""The client's files, the OpenAPI description, and who may ask for them."""

import re
from contextlib import closing

import pytest

from tests.server.driving import Server, accepted, refused


def test_the_client_is_served_once_it_is_built(server, tmp_path):
    assert "not built" in server.http.get("/").text
    (tmp_path / "client/assets").mkdir(parents=True)
    (tmp_path / "client/index.html").write_text("<p>Tabletop")
    (tmp_path / "client/assets/app.js").write_text("play()")
    page, script = server.http.get("/"), server.http.get("/assets/app.js")
    assert (page.text, script.text) == ("<p>Tabletop", "play()")
    assert page.headers["content-type"].startswith("text/html")
    assert "javascript" in script.headers["content-type"]
    for path in ("/api/nothing", "/assets", "/assets/%00", "/assets/..%2Findex.html"):
        refused(server.http.get(path), 404)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example:8000"},
        {"Host": "["},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Host": "192.168.1.7"},
    ],
)
def test_loopback_refuses_other_sites(server, headers):
    body = {"game": "sirius", "seats": ["human", "human"]}
    refused(server.http.post("/api/games", json=body, headers=headers), 403)
    refused(server.http.get("/", headers=headers), 403)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000"])
def test_loopback_answers_to_its_own_names(server, host):
    accepted(server.http.get("/api/games", headers={"Host": host, "Origin": f"http://{host}"}))


def test_a_server_on_a_network_answers_to_local_names_and_those_that_it_is_given(tmp_path):
    with closing(Server(tmp_path, loopback=False, public_urls=["http://table.example"])) as server:
        for name in ("table.example", "192.168.1.7:8000", "[fe80::1]", "den", "den.local:8000"):
            headers = {"Host": name, "Origin": f"http://{name}"}
            assert accepted(server.http.get("/api/games", headers=headers)) == []
        stranger = server.http.get("/api/games", headers={"Host": "elsewhere.example"})
        assert "--public-url" in refused(stranger, 403)["message"]
        refused(server.http.get("/api/games", headers={"Origin": "http://192.168.1.8"}), 403)


def test_the_openapi_description_is_whole(server):
    response = server.http.get("/api/openapi.json")
    described = accepted(response)
    schemas = described["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/([^\"]+)", response.text)) <= set(schemas)
    assert {"Update", "Refusal", "Path", "Text"} <= set(schemas)
    children = schemas["Group"]["properties"]["children"]["items"]
    assert children["discriminator"]["mapping"]["group"] == "#/components/schemas/Group"
    assert "post" in described["paths"]["/api/games/{id}/answers"]
