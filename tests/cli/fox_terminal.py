"""Plays fox and hounds on a pseudo-terminal: each prompt must show before its answer is typed."""
import os
import pty
import select
import sys


def play(dialogue, exit_code):
    child, terminal = pty.fork()
    if child == 0:
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
        os.execve(sys.argv[1], ["search", "fox", "--play", "--size", "4"], environment)
    for expected, keys in dialogue:
        seen = ""
        while expected not in seen:
            if not select.select([terminal], [], [], 30)[0]:
                sys.exit(f"waited for {expected!r}, and saw {seen!r}")
            seen += os.read(terminal, 1).decode()
        os.write(terminal, keys.encode())
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == exit_code


MENU = [("Your choice: ", "1\n"), ("Your opponent: ", "4\n"), ("\033[1;33mF", "")]
FOX = "Fox to move: "
GAME = [(FOX, "1\n"), (FOX, "4\n"), (FOX, "d2\n"), (FOX, "3\n"), ("The hounds win", "")]
AGAIN = [("Another game? (y/n) ", "y\n"), (FOX, "quit\n"), ("fox 0, hounds 1.", "")]
play(MENU + GAME + AGAIN, 0)
play(MENU + [(FOX, "\x04"), ("Games won", "")], 0)
play(MENU + [(FOX, "\x03"), ("Games won", "")], 130)
