"""The baseline: a Flask route that only echoes the body, served as the real app is."""

import sys

from flask import Flask, Response, request

from ginrummy_app.server import launch

app = Flask(__name__)


@app.get("/healthz")
@app.post("/echo")
def echo() -> Response:
    return Response(request.get_data(), content_type="application/json")


if __name__ == "__main__":
    port, workers = map(int, sys.argv[1:])
    launch.serve(app, launch.listen("127.0.0.1", port), workers=workers, keepalive=5, graceful_timeout=1)
