#!/usr/bin/env python3
"""Runs the examples of one manual page or the README, in the current folder.

An example is a display whose first line starts with "$ ".  Each such line,
with any "> " lines after it, is a command, and the lines that follow are what
it prints.  "..." stands for any text within a line, or alone for any lines.
"""

import re
import subprocess
import sys

ROFF_ESCAPES = {
    "&": "", "e": "\\", "-": "-", "(aq": "'", "(dq": '"', "(ga": "`",
    "(ha": "^", "(ti": "~", "(rs": "\\", "(ba": "|",
}


def unescape(match):
    name = match.group(1)
    return chr(int(name[2:-1], 16)) if name[0] == "[" else ROFF_ESCAPES[name]


def displays(path):
    with open(path, encoding="utf-8") as file:
        text = file.read()
    if path.endswith(".md"):
        return re.findall(r"^```\w*\n(.*?)^```$", text, re.M | re.S)
    return [
        re.sub(r"\\(\[u\w+\]|\(..|.)", unescape, display)
        for display in re.findall(
            r"^\.Bd -literal[^\n]*\n(.*?)^\.Ed$", text, re.M | re.S)
        if display.startswith("$ ")
    ]


def examples(path):
    for display in displays(path):
        if display.startswith("$ "):
            yield from re.findall(
                r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", display, re.M)


def pattern(expected):
    return "".join(
        r"(?:.*\n)*" if line == "..."
        else re.escape(line).replace(r"\.\.\.", ".*") + r"\n"
        for line in expected.splitlines())


def main(path):
    count = failures = 0
    for command, expected in examples(path):
        printed = subprocess.run(
            ["bash", "-c", command.replace("\n> ", "\n")],
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, encoding="utf-8", timeout=240,
            check=False).stdout
        count += 1
        if not re.fullmatch(pattern(expected), printed):
            failures += 1
            print(f"{path}: $ {command}{expected}but it printed:\n{printed}")
    print(count)
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
