"""Steps 1 to 4 of docs/log-format.md, with nothing of Arbitro's. It keeps that page honest."""

import hashlib
import hmac
import itertools
import json
import re

ERASABLE = {"person", "name", "text", "words", "secret_text", "secret_words"}
WITHHOLDABLE = {"secret", "secret_text", "secret_words", "secret_pack"}


class Bad(Exception):
    """Its argument is the number of the entry."""


def require(condition, number):
    if not condition:
        raise Bad(number)


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def members(text):
    """From each key of a JSON object to its value, exactly as written."""
    found, read = {}, json.JSONDecoder().raw_decode
    rest = text.strip()[1:].lstrip()
    while not rest.startswith("}"):
        key, end = read(rest)
        rest = rest[end:].lstrip(": \t")
        end = read(rest)[1]
        found[key], rest = rest[:end], rest[end:].lstrip(", \t")
    return found


def words(seed, number, source):
    for n in itertools.count():
        block = hmac.digest(seed, f"{number}:{source}:{n}".encode(), "sha256")
        yield from (int.from_bytes(block[at : at + 4], "big") for at in range(0, 32, 4))


def face(stream, sides):
    return next(word for word in stream if word < 2**32 - 2**32 % sides) % sides + 1


def check(file):
    """The fingerprint and the number of dice, or `Bad`."""
    entries = list(chain(file))
    opening = entries[0]["body"]["deed"]
    require((opening["kind"], opening.get("format"), opening.get("dice")) == ("open", 1, "hmac-sha256/1"), 1)
    dice, stretch = 0, []
    for number, entry in enumerate(entries, 1):
        kind = entry["body"]["deed"]["kind"]
        require(number == 1 or (kind not in ("open", "reopen") if stretch else kind == "reopen"), number)
        stretch.append(entry)
        if kind == "end":
            dice += check_stretch(stretch)
            stretch = []
    require(not stretch, len(entries) + 1)
    return entries[-1]["hash"], dice


def chain(file):
    previous = "0" * 64
    for number, line in enumerate(filter(str.strip, re.split("[\r\n]", file.decode())), 1):
        entry, written = json.loads(line), members(line)
        body = entry["body"]
        require(sha256(written["body"].encode()) == entry["hash"], number)
        require((body["number"], body["previous"]) == (number, previous), number)
        require(entry["parts"].keys() == body["digests"].keys(), number)
        for name, part in entry["parts"].items():
            if isinstance(part, str):
                require(name in {"erased": ERASABLE, "withheld": WITHHOLDABLE}.get(part, ()), number)
            else:
                salted = part["salt"] + members(members(written["parts"])[name])["data"]
                require(len(part["salt"]) == 32 and sha256(salted.encode()) == body["digests"][name], number)
        previous = entry["hash"]
        yield entry


def secret(entry):
    part = entry["parts"].get("secret")
    return part["data"] if isinstance(part, dict) else {}


def check_stretch(entries):
    promised, end = entries[0]["body"]["deed"], entries[-1]
    last = end["body"]["number"]
    seed, secret_seed = bytes.fromhex(end["body"]["deed"]["seed"]), None
    require(sha256(seed) == promised["commitment"], last)
    if end["parts"].get("secret") != "withheld":
        secret_seed = bytes.fromhex(secret(end).get("seed", ""))
        require(sha256(secret_seed) == promised["secret_commitment"], last)
    count = 0
    for entry in entries:
        body = entry["body"]
        if body["deed"]["kind"] not in ("move", "roll"):
            continue
        for key, holder in ((seed, body["deed"]), (secret_seed, secret(entry))):
            stream = words(key, body["number"], body["source"])
            for sides, shown in holder.get("dice", ()):
                require(key is not None, last)
                require(1 <= sides < 2**32 and face(stream, sides) == shown, body["number"])
                count += 1
    return count
