# Every target sets up .venv by itself. It needs Python 3.11 or later.
PYTHON ?= python3
EXTRAS := notebooks,geo,papers,guides
export PATH := $(CURDIR)/.venv/bin:$(PATH)
BIN := .venv/bin
READY := .venv/ready
INTEGRATIONS := .venv/integrations

.PHONY: demo test lab bench docs readme saved-models export lint in-sync

demo: $(READY)  ## Cluster the digits and save demo.png
	$(BIN)/python -m deltric.demo

test: $(INTEGRATIONS)  ## Run the notebooks and the exported tests
	$(BIN)/pytest -q -n 2 --dist loadfile

# The tools are installed afterwards, so that they don't fall to their own oldest releases.
LOWEST_TESTS ?= $(addprefix deltric/tests/test_,$(addsuffix .py,estimator geo geometry outliers paper saved))
test-lowest: $(READY)  ## Run the main tests on the oldest releases that settings.ini allows; needs Python 3.11
	$(BIN)/uv venv -q --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install -q --python build/lowest --resolution lowest-direct -e ".[geo,dask]"
	$(BIN)/uv pip install -q --python build/lowest pytest polars
	build/lowest/bin/pytest -q -o addopts= $(LOWEST_TESTS)

test-install: $(READY)  ## Build a wheel from the sdist, and fit with it away from the checkout
	rm -rf build/install
	$(BIN)/uv build -q --python $(BIN)/python -o build/install
	$(BIN)/uv venv -q --python $(BIN)/python build/install/env
	$(BIN)/uv pip install -q --python build/install/env build/install/*.whl
	cd build/install && env/bin/python -m deltric.demo
	! $(BIN)/python -m zipfile -l build/install/*.whl | grep deltric/tests

test-browser: $(INTEGRATIONS)  ## Move sliders in JupyterLab; needs chromium on the path
	$(BIN)/pytest -q -m browser deltric/tests

test-pandas: $(READY)  ## Check the papers' tables cell by cell, under pandas 2 and 3
	for major in 2 3; do \
		$(BIN)/uv pip install -q --python $(BIN)/python --target build/pandas$$major --no-deps "pandas==$$major.*" pytz tzdata && \
		PYTHONPATH=build/pandas$$major $(BIN)/pytest -q deltric/tests/test_tables.py || exit 1; \
	done

# PyTorch is large, so it gets an environment of its own.
test-encoders:  ## Embed texts and images with two downloaded models
	test -x build/encoders/bin/python || $(PYTHON) -m venv build/encoders
	build/encoders/bin/pip install -q torch==2.13.0 nbmake -e ".[data]"
	build/encoders/bin/pytest -q -m encoders deltric/tests/test_experiments_encoders.py

figures: $(READY)  ## Write the papers' figures and tables to figures/; ONLY="figure_5" picks
	$(BIN)/python -m deltric.experiments.make figures $(ONLY)

results: $(READY)  ## Redo the papers' long runs from the data; ONLY="timing" picks
	$(BIN)/python -m deltric.experiments.make results $(ONLY)

.PHONY: test-lowest test-install test-browser test-pandas test-encoders figures results

lab: $(INTEGRATIONS)  ## Open the first notebook
	$(BIN)/jupyter lab nbs/index.ipynb

bench: $(READY)  ## Race the peers and store the tables; see nbs/guides/benchmarks.ipynb for the data
	$(BIN)/uv pip install -q --compile-bytecode --python $(BIN)/python -e ".[bench,cells,dask]"
	$(BIN)/python -m deltric.benchmarks.run $(ONLY)

# Quarto is checked first because nbdev would otherwise install it with sudo.
NEEDS_QUARTO = @quarto --version >/dev/null || { echo "Install Quarto from quarto.org first."; exit 1; }

docs: $(INTEGRATIONS)  ## Build the site in _docs/ from the stored outputs; needs Quarto
	$(NEEDS_QUARTO)
	rm -rf _proc
	$(BIN)/nbdev-docs --n-workers 1

# The notebook's links start from nbs/ and the README's from above it, and GitHub reads only alt.
readme: $(INTEGRATIONS)  ## Write README.md from nbs/index.ipynb; needs Quarto
	$(NEEDS_QUARTO)
	$(BIN)/nbdev-readme
	sed -i.bak -E 's,data-fig-alt=,alt=,; s,\]\(([a-z0-9_/]+\.ipynb),](nbs/\1,g' README.md && rm README.md.bak
	$(BIN)/ruff format -q README.md

saved-models: $(READY)  ## Rewrite the tests' saved models of the current, unreleased format
	$(BIN)/python -c "from deltric.tests.test_saved import write; write()"

export: $(READY)  ## Format the notebooks and write deltric/ and the API reference from them
	$(BIN)/ruff format -q
	$(BIN)/nbdev-export
	$(BIN)/jupyter execute --inplace nbs/manual/reference.ipynb
	$(BIN)/nbdev-clean

lint: $(READY)  ## ruff on everything, mypy on the library
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# Export never removes a module whose notebook is gone, so the modules are deleted first.
in-sync: $(READY)  ## Fail unless the committed deltric/ is what the notebooks export
	find deltric -name '*.py' -delete
	$(BIN)/nbdev-export
	$(BIN)/nbdev-clean
	@test -z "$$(git status --porcelain nbs deltric)" || \
		{ git status --short nbs deltric; echo "Run 'make export' and commit the result."; exit 1; }

$(READY): settings.ini setup.py pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q uv
	$(BIN)/uv pip install -q --compile-bytecode --python $(BIN)/python --group dev -e ".[$(EXTRAS)]"
	touch $@

# The tests give BERTopic its embeddings, so they do without sentence-transformers and PyTorch.
$(INTEGRATIONS): $(READY)
	echo sentence-transformers > $@.excluded
	$(BIN)/uv pip install -q --compile-bytecode --python $(BIN)/python --excludes $@.excluded -e ".[$(EXTRAS),topics,cells,dask]"
	touch $@
