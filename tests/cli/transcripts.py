"""Runs the commands in the ```console blocks of Markdown pages, and compares what they print.

A line "..." stands for any lines. Times and bytes may differ.
"""

import re
import subprocess
import sys
from pathlib import Path

VARYING = re.compile(r'((?:seconds|peak_bytes|max_memory)"?[: ] *)[0-9.e-]+')


def steady(line):
    return VARYING.sub(r"\1#", line.rstrip()) + "\n"


def matches(shown, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else re.escape(steady(line))
        for line in shown.rstrip().splitlines()
    )
    return re.fullmatch(pattern, "".join(map(steady, printed.rstrip().splitlines())))


def transcripts(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.split(r"(?<!\\)\n", step, maxsplit=1)


def main():
    ran = wrong = 0
    for page in map(Path, sys.argv[1:]):
        for command, shown in transcripts(page):
            printed = subprocess.run(
                ["bash", "-c", command],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                check=False,
            ).stdout
            ran += 1
            if not matches(shown, printed):
                wrong += 1
                print(f"{page}: $ {command}\n{printed}")
    return 1 if wrong or not ran else 0


if __name__ == "__main__":
    sys.exit(main())
