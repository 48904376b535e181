"""Serving the app with gunicorn and gevent."""
