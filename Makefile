PYTHON ?= python3
BIN := .venv/bin
# One more than the cores, since some tests wait for a limit or a lock.
WORKERS ?= $(shell $(PYTHON) -c "import os; print(min(os.cpu_count() + 1, 8))")

.PHONY: run test lint bench bench-cases bench-faults bench-inputs bench-interaction bench-library bench-patterns bench-profile bench-runs bench-stress bench-tests bench-watch

run: .venv/.base
	@$(BIN)/judge run

test: .venv/.test
	$(BIN)/pytest --numprocesses $(WORKERS) --dist worksteal

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy judge
	$(BIN)/mypy cases/_supplements
	for file in cases/*/problem.py solutions/*/*.py; do $(BIN)/mypy $$file || exit; done
	$(BIN)/lint-imports

bench: .venv/.test .venv/oj/bin/oj
	OJ=$(CURDIR)/.venv/oj/bin/oj $(BIN)/python tests/benchmarks/peers.py $(PARTS)

bench-cases: .venv/.test
	$(BIN)/python tests/benchmarks/case_cost.py

bench-faults: .venv/.test
	$(BIN)/python tests/benchmarks/subtle_faults.py $(PARTS)

bench-inputs: .venv/.test
	$(BIN)/python tests/benchmarks/building.py $(PARTS)

bench-interaction: .venv/.test
	$(BIN)/python tests/benchmarks/interaction.py

bench-library: .venv/.test
	$(BIN)/python tests/benchmarks/library.py $(PARTS)

bench-patterns: .venv/.test
	$(BIN)/python tests/benchmarks/patterns.py $(PARTS)

bench-runs: .venv/.test .venv/oj/bin/oj
	OJ=$(CURDIR)/.venv/oj/bin/oj $(BIN)/python tests/benchmarks/whole_runs.py $(PARTS)

bench-profile: .venv/.test
	$(BIN)/python tests/benchmarks/profiling.py

bench-stress: .venv/.test
	$(BIN)/pytest --durations=0 tests/benchmarks/long_hunts.py
	$(BIN)/python tests/benchmarks/hunting.py $(PARTS)

bench-tests: .venv/.test .venv/oj/bin/oj
	OJ=$(CURDIR)/.venv/oj/bin/oj $(BIN)/python tests/benchmarks/many_tests.py

bench-watch: .venv/.test
	$(BIN)/python tests/benchmarks/watching.py $(PARTS)

.venv/oj/bin/oj:
	$(PYTHON) -m venv .venv/oj
	.venv/oj/bin/pip install --quiet online-judge-tools setuptools

.venv/.base: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("judge needs Python 3.11 or later; try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: .venv/.base
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
