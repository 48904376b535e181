# Any image with python3 (3.11 or later) and its venv module will do as BASE.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md openapi.yaml ./
COPY service service
COPY schemas schemas
RUN python3 -m venv /opt/gin-rummy \
    && /opt/gin-rummy/bin/pip install --no-cache-dir --disable-pip-version-check -c constraints.txt '.[photo]' \
    && /opt/gin-rummy/bin/pip uninstall --yes pip

FROM ${BASE}
COPY --from=build /opt/gin-rummy /opt/gin-rummy
ENV PATH=/opt/gin-rummy/bin:/usr/local/bin:/usr/bin:/bin \
    HOME=/nonexistent \
    GIN_RUMMY_HOST=0.0.0.0 \
    PORT=8000
USER 65534:65534
EXPOSE 8000
# http.client ignores proxy settings, which must not apply to loopback.
HEALTHCHECK --interval=30s --timeout=3s --start-period=5s CMD ["python3", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=2); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["gin-rummy", "serve"]
