PYTHON ?= python3
UV := .tools/uv/bin/uv
RUN := $(UV) run --quiet --frozen --python $(PYTHON)

.PHONY: run test lint

run: $(UV)
	@$(RUN) --no-dev fivecards serve $(ARGS)

test: $(UV)
	$(RUN) --no-dev --group test pytest

lint: $(UV)
	$(UV) lock --check
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet --disable-pip-version-check uv==0.13.15
