import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(command: str, *, quiet: bool = False) -> str:
    """Returns the output of a command that must succeed, and if `quiet`, warn of nothing."""
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", command], capture_output=True, text=True)
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    assert not (quiet and done.stderr), f"{command}\n{done.stderr}"
    return done.stdout
