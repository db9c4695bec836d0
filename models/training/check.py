"""Sets up the training package in .venv, and tests or lints it: python3 check.py setup|test|lint [PYTEST OPTIONS]"""

import os
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (the user's Python may be older than the project's)
    sys.exit("error: the training package needs Python 3.11 or newer")

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin") / "python"
LOCK = PROJECT / "requirements.lock"
LINTED = ["--config", "pyproject.toml", ".", "../../e2e/bench/stock"]
COMMANDS = {
    "setup": [],
    "test": [["pytest", *sys.argv[2:]]],
    "lint": [["ruff", "check", *LINTED], ["ruff", "format", "--check", *LINTED], ["mypy"]],
}


def run(*arguments: str) -> None:
    if status := subprocess.run([PYTHON, "-m", *arguments], cwd=PROJECT).returncode:
        sys.exit(status)


def set_up() -> None:
    """Installs again whenever the requirements may have changed."""
    wanted = LOCK.read_bytes() + (PROJECT / "pyproject.toml").read_bytes()
    installed = ENVIRONMENT / "installed.txt"
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}", flush=True)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    # Compiling every module of PyTorch and transformers would take longer than the tests.
    quietly = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    run("pip", "install", *quietly, "--constraint", LOCK.name, "--editable", ".[dev]")
    installed.write_bytes(wanted)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    set_up()
    for command in COMMANDS[sys.argv[1]]:
        run(*command)
