"""The baseline: Flask and msgspec move the bytes and do nothing else."""

import msgspec
from flask import Flask, Response, request

app = Flask(__name__)


@app.post("/v1/games/<game>/apply")
def echo(game: str) -> Response:
    document = msgspec.json.decode(request.get_data())
    return Response(msgspec.json.encode(document), content_type="application/json")


@app.get("/healthz")
def health() -> str:
    return "ok"
