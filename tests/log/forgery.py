"""Logs as plain JSON, to be changed and sealed again as a forger would."""

import hashlib
import json

from bot.log.check import check_log
from bot.log.entry import read_lines, write_lines


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def as_json(entries):
    return [json.loads(line) for line in write_lines(entries).splitlines()]


def as_file(lines):
    return b"".join(compact(line) + b"\n" for line in lines)


def sealed(lines):
    """The file, with every digest and hash worked out again."""
    previous = "0" * 64
    for line in lines:
        for name, part in line["parts"].items():
            if isinstance(part, dict):
                digest = hashlib.sha256(part["salt"].encode() + compact(part["data"])).hexdigest()
                line["body"]["digests"][name] = digest
        line["body"]["previous"] = previous
        line["hash"] = previous = hashlib.sha256(compact(line["body"])).hexdigest()
    return as_file(lines)


def first(lines, kind, having=None):
    deeds = ((line, line["body"]["deed"]) for line in lines)
    return next(line for line, deed in deeds if deed["kind"] == kind and (not having or having in deed))


def fault(file):
    """The key of what is wrong and the entry that it names, or `None` for a log that passes."""
    say = check_log(read_lines(file)).fault
    return say and (say.key, say.args["number"])
