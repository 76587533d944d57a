PYTHON ?= python3
ARGS ?=
FROM ?= encoder
PEER := 12e5fb3
PLATFORMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc

# The package is installed as a tree of links, which must be remade when a file is added: so depend on the folders.
FOLDERS := $(shell find api data engine eval matcher models -type d -not -name __pycache__)
LINK = -m pip install --quiet --no-deps --no-build-isolation --editable . --config-settings editable_mode=strict

.PHONY: run party install test check test-extra client-check wheel-check train study lexicon benchmark load pins platforms

run: .venv/.linked
	.venv/bin/overens serve $(ARGS)

party: .venv/.linked
	.venv/bin/overens serve --party $(ARGS)

install: .venv/.linked .venv/.dev

test: install .venv/.browser
	.venv/bin/pytest $(ARGS)

check: install
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/lint-imports --no-cache
	.venv/bin/mypy
	.venv/bin/mypy examples
	npm ci --silent
	npm run --silent check

test-extra: .venv-train/.linked
	.venv-train/bin/pytest tests/extra

client-check: install
	.ci/client .venv/bin/python

wheel-check: .venv/.linked
	.ci/wheel

train: .venv-train/.linked
	.venv-train/bin/python -m overens.models.train --from $(FROM)

study: .venv-train/.linked
	.venv-train/bin/python -m overens.models.train.study docs/calibration.png

lexicon: .venv-train/.linked
	data/build/fetch.sh .cache/sources
	.venv-train/bin/python -m overens.data.build .cache/sources data

benchmark: .venv/.linked .venv-train/.linked
	.venv/bin/python -m overens.eval.speed .venv-train/bin/python

load: .venv/.linked $(if $(findstring .venv-peer,$(ARGS)),.venv-peer/.installed)
	.venv/bin/python -m overens.eval.load $(ARGS)

# The release that the load benchmarks are compared with, with the libraries that it pinned.
.venv-peer/.installed:
	$(PYTHON) -m venv $(@D)
	git show $(PEER):requirements/run.txt >$(@D)/run.txt
	$(@D)/bin/python -m pip install --quiet --requirement $(@D)/run.txt "git+file://$(CURDIR)@$(PEER)"
	touch $@

# Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml requirements/build.in --output-file requirements/run.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra dev --constraint requirements/run.txt --output-file requirements/dev.txt

# Needs uv. Checks that each pin has a wheel for every supported platform.
platforms:
	for platform in $(PLATFORMS); do for python in 3.11 3.12 3.13; do \
		MACOSX_DEPLOYMENT_TARGET=13.0 uv pip compile --quiet --only-binary :all: --python-platform $$platform \
			--python-version $$python requirements/run.txt >/dev/null || exit; done; done

.venv/.run .venv-train/.run: requirements/run.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.12 …")'
	$(PYTHON) -m venv $(@D)
	@echo "Installing the libraries; the first time takes a minute or two."
	$(@D)/bin/python -m pip install --quiet --requirement $<
	touch $@

.venv/.dev: requirements/dev.txt .venv/.run
	.venv/bin/python -m pip install --quiet --requirement $<
	touch $@

.venv-train/.train: requirements/train.txt .venv-train/.run
	.venv-train/bin/python -m pip install --quiet --requirement $< --constraint requirements/dev.txt
	touch $@

.venv/.linked: .venv/.run
.venv-train/.linked: .venv-train/.train
.venv/.linked .venv-train/.linked: pyproject.toml $(FOLDERS)
	$(@D)/bin/python $(LINK)
	touch $@

.venv/.browser: .venv/.dev
	[ -n "$$OVERENS_CHROMIUM" ] || command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| .venv/bin/playwright install chromium && touch $@ || echo "Chromium could not be installed."
