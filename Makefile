PYTHON ?= python3
BIN := .venv/bin
# The release that the tests last ran on. The package itself takes a range.
TORCH ?= torch==2.16.0

.PHONY: demo test lab

demo: .venv/installed  ## run the demo study into outputs/demo
	$(BIN)/hsd run params/demo.yaml

test: .venv/installed  ## lint, type-check and test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q --numprocesses 2 --dist worksteal

# With .venv on the PATH, `hsd` works in JupyterLab's terminal. The shell is named because Jupyter
# may otherwise start a login shell, which resets the PATH.
lab: .venv/installed  ## open the notebooks in JupyterLab
	PATH="$$PWD/$(BIN):$$PATH" $(BIN)/jupyter lab --ip=127.0.0.1 \
		--ServerApp.terminado_settings="{'shell_command': ['$${SHELL:-sh}']}" \
		--LabApp.news_url=None --LabApp.extension_manager=readonly \
		--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "$(TORCH)" --editable ".[dev]"
	touch $@

.venv-peers/installed: benchmarks/peers.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet "$(TORCH)" --requirement $<
	touch $@

benchmark-%: .venv/installed .venv-peers/installed  ## such as benchmark-encoder
	$(BIN)/python benchmarks/$*.py
