"""Reads pages and their XPaths as JSON from stdin, and prints the string value of each match in lxml as JSON."""

import json
import sys

import lxml.etree

parser = lxml.etree.HTMLParser(encoding="utf-8", huge_tree=True)


def strings(result):
    matches = result if isinstance(result, list) else [result]
    return [match if isinstance(match, str) else match.xpath("string()") for match in matches]


def run(html, selectors):
    tree = lxml.etree.fromstring(html.encode("utf-8", "replace"), parser).getroottree()
    return [
        [text for row in (tree.xpath(one["within"]) if one.get("within") else [tree]) for text in strings(row.xpath(one["expression"]))]
        for one in selectors
    ]


json.dump([run(page["html"], page["selectors"]) for page in json.load(sys.stdin)], sys.stdout)
