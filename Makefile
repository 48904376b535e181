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

run: .venv/run/ready
	exec .venv/run/bin/gin-rummy serve $(ARGS)

site: .venv/site/ready node_modules/.ready
	.venv/site/bin/python -m ginrummy_site

test: .venv/test/ready
	.venv/test/bin/pytest --numprocesses auto --dist worksteal $(ARGS)

test-browser: .venv/test/ready
	.venv/test/bin/pytest tests/browser --numprocesses auto --dist worksteal $(ARGS)

test-site: .venv/test/ready node_modules/.ready
	.venv/test/bin/pytest tests/site $(ARGS)

fuzz: .venv/test/ready
	.venv/test/bin/pytest -m long $(ARGS)

lint: .venv/lint/ready
	.venv/lint/bin/ruff check .
	.venv/lint/bin/ruff format --check .
	.venv/lint/bin/mypy
	.venv/lint/bin/lint-imports

lint-page: node_modules/.ready
	npm run --silent lint

spec: .venv/run/ready
	.venv/run/bin/python -m ginrummy_app.spec > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

client: .venv/client/ready
	.venv/client/bin/python -m tests.client

mobile-clients: .venv/client/ready
	.venv/client/bin/python -m tests.client.mobile $(ARGS)

verify: .venv/peers/ready
	.venv/peers/bin/python -m tests.verify $(ARGS)

bench: .venv/peers/ready
	.venv/peers/bin/python -m benchmarks.speed $(ARGS)

bench-site: .venv/test/ready node_modules/.ready
	.venv/test/bin/python -m benchmarks.site

stress: .venv/run/ready
	.venv/run/bin/python -m benchmarks.stress $(ARGS)

arena: .venv/peers/ready
	.venv/peers/bin/python -m benchmarks.arena $(ARGS)

train: .venv/run/ready
	.venv/run/bin/python -m training $(ARGS)

train-photo: .venv/train-photo/ready
	.venv/train-photo/bin/python -m training.photo $(ARGS)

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
