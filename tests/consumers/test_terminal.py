"""A progress bar shows on a terminal, and only there."""

import os
import pty
import select
import subprocess
import termios

# Nobody reads the output, so the export stays unfinished however fast the machine is.
EXPORT = ["rivercross", "export", "-m", "100", "-c", "50", "-k", "4", "-f", "json"]


def test_long_work_shows_a_bar_on_a_terminal_and_nothing_on_a_pipe() -> None:
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    environment = os.environ | {"TERM": "xterm"}
    piped = subprocess.Popen(EXPORT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment)
    shown = subprocess.Popen(EXPORT, stdout=subprocess.PIPE, stderr=terminal, env=environment)
    seen = b""
    while b"%" not in seen and select.select([screen], [], [], 60)[0]:
        seen += os.read(screen, 1000)
    shown.communicate()
    assert b"Writing" in seen and b"%" in seen
    assert piped.communicate()[1] == b""


def test_export_tells_a_terminal_what_it_wrote_and_found() -> None:
    screen, terminal = pty.openpty()
    subprocess.run(["rivercross", "export", "-o", "a.dot", "-o", "a.json"], stderr=terminal, check=True)
    assert os.read(screen, 1000).decode().splitlines() == [
        "Wrote 32 states and 34 moves to a.dot, a.json.",
        "32 states: 16 reachable, 4 unreachable, 12 illegal.",
        "4 shortest solutions of 11 crossings.",
    ]
