"""The baseline: Flask and msgspec move the bytes and do nothing else, under the same gunicorn."""

import click
import msgspec
from flask import Flask, Response, request

from iudex.server.serve import Server, listen

app = Flask(__name__)


@app.post("/v1/games/<game>/apply")
def echo(game: str) -> Response:
    document = msgspec.json.decode(request.get_data())
    return Response(msgspec.json.encode(document), content_type="application/json")


@app.get("/healthz")
def health() -> str:
    return "ok"


@click.command()
@click.argument("command", type=click.Choice(["serve"]))
@click.option("--port", type=int)
@click.option("--workers", type=int)
def main(command: str, port: int, workers: int) -> None:
    Server(app, listen("127.0.0.1", port), workers).run()


if __name__ == "__main__":
    main()
