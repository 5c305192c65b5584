"""Times lxml or extruct on a corpus set. Prints each round's CPU seconds, and what the last round found, as JSON."""

import gzip
import json
import sys
import time
from pathlib import Path

import extruct
import lxml.etree

peer, rounds, folder, xpaths_file = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]), Path(sys.argv[4])
cases = [json.loads(line) for line in (folder / "cases.jsonl").read_text().splitlines()]
bodies = [gzip.decompress((folder / case["file"]).read_bytes()) for case in cases]

# lxml at its fastest: expressions compiled once, plain strings, and no search for the charset.
xpaths = [lxml.etree.XPath(xpath, smart_strings=False) for xpath in json.loads(xpaths_file.read_text())]
parser = lxml.etree.HTMLParser(encoding="utf-8")


def run_lxml(body, _url):
    tree = lxml.etree.fromstring(body, parser)
    return [xpath(tree) for xpath in xpaths]


def run_extruct(body, url):
    syntaxes = ["json-ld", "microdata", "rdfa", "opengraph"]
    found = extruct.extract(body, base_url=url, syntaxes=syntaxes, errors="ignore")
    return sum(len(items) for items in found.values())


work = {"lxml": run_lxml, "extruct": run_extruct}[peer]
seconds = []
for _ in range(rounds):
    start = time.process_time()
    results = [work(body, case["url"]) for body, case in zip(bodies, cases)]
    seconds.append(time.process_time() - start)
json.dump({"seconds": seconds, "results": results}, sys.stdout)
