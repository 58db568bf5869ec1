PYTHON ?= $(firstword $(foreach name,python3 python3.13 python3.12 python3.11 python3.14,$(shell \
	$(name) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $(name))))
BIN := .venv/bin
CATALOGUE := desk/locale/pt_BR/LC_MESSAGES/django
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test faults bench check messages install

run: .venv/installed
	@exec $(BIN)/python manage.py up $(if $(PORT),--port $(PORT)) $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest $(or $(ARGS),--numprocesses auto --maxprocesses 4 --dist loadfile)

faults: .venv/installed-dev
	$(BIN)/python -m pytest -m faults tests/test_faults.py tests/test_benchmarks.py

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.stack $(ARGS)

# The checks import the settings, which must not write keys into anyone's home folder.
check: export SECRET_KEY = only-for-checks
check: export ENCRYPTION_KEY = only-for-checks
check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/python manage.py check --fail-level WARNING
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/mypy

# Collect new strings into the Portuguese catalogue, and compile it. Needs GNU gettext. Run it again after translating.
messages: export SECRET_KEY = only-for-checks
messages: export ENCRYPTION_KEY = only-for-checks
messages: .venv/installed
	$(BIN)/python manage.py makemessages --locale pt_BR --no-location --no-obsolete --no-wrap --ignore tests --ignore build
	msgfmt --check-format --statistics -o $(CATALOGUE).mo $(CATALOGUE).po

install: .venv/installed

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "SalesAgent needs Python 3.11 or later. Install it, or name it: make PYTHON=..." >&2; exit 1; }
	@$(PYTHON) -m venv .venv || { echo "Could not create .venv. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }

.venv/installed: requirements.txt | $(BIN)/pip
	@echo "Installing Python packages into .venv (a minute or two the first time)..." >&2
	@$(INSTALL) -r requirements.txt || { echo "The install failed. Check the internet connection and try again." >&2; exit 1; }
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	@echo "Installing the test tools..." >&2
	@$(INSTALL) -r requirements-dev.txt
	@touch $@
