# Each target makes the environment that it needs under .venv/, from the versions in constraints.txt.

PYTHON ?= python3
ARGS ?=

EXTRAS_run = [photo]
EXTRAS_train-photo = [train-photo]
EXTRAS_test = [test]
EXTRAS_lint = [test,lint]
EXTRAS_client = [client]
EXTRAS_site = [site]
EXTRAS_peers = [peers]
EXTRAS_all = [test,lint,client,peers]

.PHONY: run site test test-browser test-site fuzz lint lint-page spec client mobile-clients verify bench bench-site stress arena train train-photo constraints

# Serves the API and the page.
run: .venv/run/ready
	exec .venv/run/bin/gin-rummy serve $(ARGS)

# Builds the static site. It needs Node.
site: .venv/site/ready node_modules/.ready
	.venv/site/bin/python -m ginrummy_site

# The quick tests. They need curl.
test: .venv/test/ready
	.venv/test/bin/pytest --numprocesses auto --dist worksteal $(ARGS)

# The page's tests. They need Debian's chromium-headless-shell, webkit2gtk-driver and xvfb.
# A missing browser is a skip, or a failure if CI is set.
test-browser: .venv/test/ready
	.venv/test/bin/pytest tests/browser --numprocesses auto --dist worksteal $(ARGS)

# Builds the static site and tests it. It needs Node and Chromium.
test-site: .venv/test/ready node_modules/.ready
	.venv/test/bin/pytest tests/site $(ARGS)

# Schemathesis, and the other tests that are marked long. They need Node.
fuzz: .venv/test/ready
	.venv/test/bin/pytest -m long $(ARGS)

# Ruff, strict mypy and import-linter.
lint: .venv/lint/ready
	.venv/lint/bin/ruff check .
	.venv/lint/bin/ruff format --check .
	.venv/lint/bin/mypy
	.venv/lint/bin/lint-imports

# The page's JSDoc types and style. It needs Node. `npm run format` applies the style.
lint-page: node_modules/.ready
	npm run --silent lint

# Writes openapi.yaml, which the server sends as it is.
spec: .venv/run/ready
	.venv/run/bin/python -m ginrummy_app.spec > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

# Generates a Python client, and runs a program on it.
client: .venv/client/ready
	.venv/client/bin/python -m tests.client

# Checks the Dart, Kotlin and Swift clients. It needs Java, Dart and Kotlin.
mobile-clients: .venv/client/ready
	.venv/client/bin/python -m tests.client.mobile $(ARGS)

# The long checks of the solver and the scoring.
verify: .venv/peers/ready
	.venv/peers/bin/python -m tests.verify $(ARGS)

# Measures speed. It needs wrk.
bench: .venv/peers/ready
	.venv/peers/bin/python -m benchmarks.speed $(ARGS)

# Measures the static site's size and speed, and History's speed. It needs Node and Chromium.
bench-site: .venv/test/ready node_modules/.ready
	.venv/test/bin/python -m benchmarks.site $(ARGS)

# Puts the server under stress. It needs nginx.
stress: .venv/run/ready
	.venv/run/bin/python -m benchmarks.stress $(ARGS)

# Measures the advisor's strength.
arena: .venv/peers/ready
	.venv/peers/bin/python -m benchmarks.arena $(ARGS)

# Trains the advisor.
train: .venv/run/ready
	.venv/run/bin/python -m training $(ARGS)

# Trains the photo's graph. It needs Debian's fonts and card pictures.
train-photo: .venv/train-photo/ready
	.venv/train-photo/bin/python -m training.photo $(ARGS)

# Writes constraints.txt. Empty that file first to get newer versions.
constraints: .venv/all/ready
	echo '# The versions that make, CI and the image install. To renew them, empty this file and run `make constraints`.' > constraints.txt
	.venv/all/bin/python -m pip freeze --exclude-editable >> constraints.txt

.venv/%/ready: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one: make PYTHON=python3.13")'
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.$(EXTRAS_$*)'
	@touch $@

node_modules/.ready: package.json
	npm install --silent --no-audit --no-fund
	@touch $@
