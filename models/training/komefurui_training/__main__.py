"""The command line: python -m komefurui_training STEP [options]."""

import sys

from .cli import run_step

try:
    run_step(sys.argv[1:])
except (OSError, ValueError) as error:
    sys.exit(f"error: {error}")
