"""The WSGI entry point, for `gunicorn app:app` and `flask run`."""

from ginrummy_app.web import create_app

app = create_app()
