"""The OpenAPI description. `python -m wartable.server.openapi` prints it."""

import json
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from litestar import Litestar
from litestar.openapi import OpenAPIConfig

from wartable.engine.reference import Rule
from wartable.server import odds_schema, review_schema, room_schema, schema
from wartable.server.laboratory import schema as lab_schema
from wartable.server.routes import api
from wartable.server.routes.access import COOKIE
from wartable.titles.drawing import Review
from wartable.titles.odds_form import OddsForm
from wartable.titles.odds_reports import OddsTable

_REF = "#/components/schemas/{name}"
_REFUSED = {
    "description": "Refused. Nothing changed.",
    "content": {"application/json": {"schema": {"$ref": _REF.format(name="Refusal")}}},
}


@cache
def description() -> dict[str, Any]:
    """Litestar describes the routes, and msgspec the bodies, since it is what encodes them."""
    config = OpenAPIConfig(
        title="wartable",
        version=version("wartable"),
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, _method, _path: handler.handler_name,
    )
    app = Litestar([api()], openapi_config=config, logging_config=None)
    document: dict[str, Any] = app.openapi_schema.to_schema()
    for path in document["paths"].values():
        for operation in path.values():
            operation["responses"].pop("400", None)
            operation["responses"]["default"] = _REFUSED
    document["paths"]["/api/games/import"]["post"]["requestBody"] = {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
    record = document["paths"]["/api/games/{id}/record"]["get"]["responses"]["200"]
    record["content"] = {"application/json": {"schema": {"type": "object"}}}
    document["components"] = {
        "schemas": _bodies(),
        "securitySchemes": {
            "token": {"type": "http", "scheme": "bearer"},
            "browser": {"type": "apiKey", "in": "cookie", "name": COOKIE},
        },
    }
    return document


def _bodies() -> dict[str, Any]:
    structs = [
        each
        for module in (lab_schema, odds_schema, schema, review_schema, room_schema)
        for each in vars(module).values()
        if isinstance(each, msgspec.StructMeta) and each.__module__ == module.__name__
    ]
    return msgspec.json.schema_components(
        [*structs, Rule, Review, OddsForm, OddsTable], ref_template=_REF
    )[1]


if __name__ == "__main__":
    print(json.dumps(description(), indent=2))
