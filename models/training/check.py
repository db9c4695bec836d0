"""Tests or lints the training package in an environment of its own: python3 check.py test|lint [PYTEST OPTIONS]"""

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
TORCH = "torch==2.13.0"
LINTED = ["--config", "pyproject.toml", ".", "../../e2e/bench/stock"]
COMMANDS = {
    "test": [["pytest", *sys.argv[2:]]],
    "lint": [["ruff", "check", *LINTED], ["ruff", "format", "--check", *LINTED], ["mypy"]],
}


def run(*arguments: str) -> None:
    if status := subprocess.run([PYTHON, "-m", *arguments], cwd=PROJECT).returncode:
        sys.exit(status)


def set_up() -> None:
    """Installs again whenever the requirements may have changed."""
    wanted = TORCH.encode() + (PROJECT / "pyproject.toml").read_bytes()
    installed = ENVIRONMENT / "installed.txt"
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}", flush=True)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    # Compiling every module of PyTorch and transformers would take longer than the tests.
    run("pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", TORCH, "--editable", ".[dev]")
    installed.write_bytes(wanted)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    set_up()
    for command in COMMANDS[sys.argv[1]]:
        run(*command)
