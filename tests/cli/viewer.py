"""Watches a game on a pseudo-terminal: viewer.py PROGRAM ARGUMENTS..."""
import os
import pty
import resource
import select
import signal
import subprocess
import sys
import termios

ENTER_PAGE, LEAVE_PAGE = b"\033[?1049h", b"\033[?25h\033[?1049l"


class Watcher:
    def __init__(self):
        self.keys, self.terminal = pty.openpty()
        self.usual = termios.tcgetattr(self.terminal)
        self.screen = b""
        self.game = subprocess.Popen(
            sys.argv[1:] + ["--watch", "--delay", "600000"],
            stdin=self.terminal,
            stdout=self.terminal,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": ""},
        )

    def expect(self, text):
        while text not in self.screen:
            assert select.select([self.keys], [], [], 20)[0], f"never shown: {text}"
            self.screen += os.read(self.keys, 65536)
        self.screen = self.screen.partition(text)[2]

    def press(self, key, answer):
        os.write(self.keys, key)
        self.expect(answer)


resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
for name in signal.SIGHUP, signal.SIGQUIT:
    signal.signal(name, signal.SIG_DFL)

for ending, code in [
    (None, 0),
    (signal.SIGINT, 130),
    (signal.SIGTERM, 130),
    (signal.SIGHUP, 130),
    (signal.SIGQUIT, -signal.SIGQUIT),
]:
    watcher = Watcher()
    try:
        watcher.expect(ENTER_PAGE)
        watcher.expect(b"\033[0;34;44m")
        watcher.expect(b"turn 0,")
        assert termios.tcgetattr(watcher.terminal) != watcher.usual
        watcher.press(b" ", b"paused")
        watcher.press(b"n", b"turn 1,")
        watcher.expect(b"paused")
        if ending:
            watcher.game.send_signal(ending)
        else:
            os.write(watcher.keys, b"q")
        watcher.expect(LEAVE_PAGE)
        assert watcher.game.wait(20) == code, ending
        assert termios.tcgetattr(watcher.terminal) == watcher.usual, ending
    finally:
        watcher.game.kill()
