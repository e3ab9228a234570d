"""A shorter way to the routes that a client calls for every move.

Their work is so small that Flask's request and response objects would add a third to it. They stay
Flask's routes: it answers every other method at their paths, and words every error.
"""

from collections.abc import Callable, Iterable, Mapping
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec
from flask import Flask

from iudex.api.routes.endpoint import JSON
from iudex.server import request_log

# By path: what reads a POST and gives the document of its reply.
Shortcuts = Mapping[str, Callable[[WSGIEnvironment], object]]


def in_front_of(app: Flask, shortcuts: Shortcuts) -> WSGIApplication:
    through_flask = app.wsgi_app

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if environ["REQUEST_METHOD"] != "POST" or path not in shortcuts:
            return through_flask(environ, start_response)
        request_log.note(environ, route=path)
        try:
            body = msgspec.json.encode(shortcuts[path](environ))
        except Exception as error:
            with app.request_context(environ):
                problem = app.make_response(app.handle_user_exception(error))
            return problem(environ, start_response)
        start_response("200 OK", [("Content-Type", JSON), ("Content-Length", str(len(body)))])
        return [body]

    return middleware
