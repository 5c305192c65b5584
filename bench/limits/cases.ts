import type { Operation } from "./server.ts";

/** What is sent, and the words by which its refusal names the limit. */
export type Case = [name: string, named: string, operation: () => Operation];

export const MB = 1024 * 1024;

export const times = <Item>(length: number, make: (n: number) => Item): Item[] =>
  Array.from({ length }, (_, n) => make(n));
const aliases = (count: number, field: string): string => times(count, (n) => `a${n}: ${field}`).join(" ");
export const pageOf = (bytes: number): string => `<p>${"word ".repeat(bytes / 5)}`;

export function submission(pages: object[], extractor?: object): Operation {
  const query = "mutation ($input: SubmitJobsInput!) { submitJobs(input: $input) { errors { message } } }";
  return { query, variables: { input: { pages, extractor, waitSeconds: 60 } } };
}

export const uploads = (count: number, bytes: number): Operation =>
  submission(times(count, (n) => ({ url: `https://large.example/${n}`, html: `${pageOf(bytes)}${n}` })));

function withAttributes(field: string, domain: string, attributes: object[]): Operation {
  return {
    query: `mutation ($attributes: [AttributeInput!]!) {
      ${field}(input: { domain: "${domain}", attributes: $attributes }) { errors { message } } }`,
    variables: { attributes },
  };
}

const text = (name: string, xpath: string): object => ({ name, type: "TEXT", xpaths: [xpath] });
const query = (source: string) => (): Operation => ({ query: source });
const urls = (count: number): object[] => times(count, (n) => ({ url: `https://a.example/${n}` }));
const circling = (depth: number): string => `${"result { job { ".repeat(depth)} id ${"} } ".repeat(depth)}`;
const doubling = times(30, (n) => `fragment f${n} on __Type { a: ofType { ...f${n + 1} } b: ofType { ...f${n + 1} } }`);
const LARGE = 'jobs(first: 4, filter: { domain: "large.example" })';

/** Uploaded beforehand: four pages of 9 MB, an article of 2 MB, and twenty lists of 200 rows. */
export const STORED: Operation[] = [
  uploads(4, 9 * MB),
  submission([{ url: "https://news.example/", html: `<h1>Long</h1><article>${pageOf(1000).repeat(2000)}</article>` }], {
    pageType: "ARTICLE",
  }),
  submission(
    times(20, (page) => ({
      url: `https://shop.example/${page}`,
      html: `<ul>${times(200, (n) => `<li><a href="/p/${n}"><h3>Kettle ${page}-${n}</h3></a><b class="price">$${n + 5}.95</b>`).join("")}</ul>`,
    })),
    { pageType: "PRODUCT_LIST" },
  ),
];

export const CASES: Case[] = [
  ["a page of 11 MB", "10 MB", () => uploads(1, 11 * MB)],
  ["1,001 pages", "1,000 pages", () => submission(urls(1001))],
  ["a submission of 54 MB", "50 MB", () => uploads(6, 9 * MB)],
  ["a request of 108 MB", "100 MB", () => uploads(12, 9 * MB)],
  ["thirty million empty pages", "200,000 values", () => submission(Array(30_000_000).fill({}))],
  [
    "sixty unknown fields beside a page of 40 MB",
    "is not defined",
    () =>
      submission([
        { ...Object.fromEntries(times(60, (n) => [`column${n}`, n])), ...urls(1)[0], html: pageOf(40 * MB) },
      ]),
  ],
  ["testXPath on 9 MB", "5 MB", () => withAttributes("testXPath", "large.example", [text("a", "//p")])],
  [
    "101 attributes",
    "100 attributes",
    () =>
      withAttributes(
        "setOverride",
        "a.example",
        times(101, (n) => text(`a${n}`, "//p")),
      ),
  ],
  [
    "an XPath that multiplies",
    "budget",
    () =>
      withAttributes("testXPath", "shop.example", [text("a", "//*[count(preceding::*[count(following::*) > 1]) > 1]")]),
  ],
  ["depth", "depth of 15", query(`{ jobs(first: 1) { nodes { ${circling(8)} } } }`)],
  ["depth in a subscription", "depth of 15", query(`subscription { jobFinished { job { ${circling(8)} } } }`)],
  ["endless nesting", "depth", query(`{ a(x: ${"[".repeat(12_000)}${"]".repeat(12_000)}) }`)],
  ["30,000 tokens", "25000 tokens", query(`{ nodes(ids: [${'"a" '.repeat(30_000)}]) { id } }`)],
  ["20,000 fields", "1000 selections", query(`{ ${"eventCursor ".repeat(20_000)} }`)],
  [
    "fragments that double",
    "1000 selections",
    query(`{ __schema { types { ...f0 } } } ${doubling.join(" ")} fragment f30 on __Type { name }`),
  ],
  [
    "one field with long arguments, 490 times",
    "times",
    query(`{ ${`nodes(ids: [${'"a" '.repeat(35)}]) { id } `.repeat(490)} }`),
  ],
  ["aliases of a list", "cost of 1000000", query(`{ ${aliases(300, "results(first: 100) { nodes { id } }")} }`)],
  [
    "aliases in introspection",
    "introspection",
    query(`{ __schema { types { fields { type { fields { ${aliases(990, "description")} } } } } } }`),
  ],
  [
    "aliases of a long value",
    "100 MB",
    query(`{ results(filter: { domain: "news.example" }) { nodes { ${aliases(900, 'value(field: "content")')} } } }`),
  ],
  [
    "aliases in long lists",
    "3,000,000 fields",
    query(`{ results(first: 20) { nodes { evidence { ${aliases(900, "field")} } } } }`),
  ],
  ["aliases of html", "50 MB of html", query(`{ ${LARGE} { nodes { ${aliases(40, "html")} } } }`)],
  ["html in aliases of a list", "50 MB of html", query(`{ ${aliases(40, `${LARGE} { nodes { html } }`)} }`)],
  [
    "html nested in lists",
    "cost of 1000000",
    query("{ jobs(first: 100) { nodes { html revisions { job { html revisions { job { html } } } } } } }"),
  ],
];
