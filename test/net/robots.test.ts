import { describe, expect, test } from "vitest";
import { fetchRobots, readRobots } from "../../src/net/robots.ts";
import { clientAllowing, startOrigin } from "./origin.ts";

const RULES = "User-agent: *\nDisallow: /cart\n";

describe("fetchRobots", () => {
  async function fetchAnswer(status: number, body: string, headers = {}) {
    const origin = await startOrigin((_, response) => response.writeHead(status, headers).end(body));
    return fetchRobots(clientAllowing(), origin.url);
  }

  test("follows redirects, and drops a byte order mark and NUL", async () => {
    const origin = await startOrigin(({ url }, response) => {
      response.writeHead(url === "/robots.txt" ? 301 : 200, { location: "/rules" }).end(`\ufeff${RULES}\0`);
    });
    expect(await fetchRobots(clientAllowing(), origin.url)).toEqual({ kind: "rules", text: RULES });
  });

  test.each([401, 403, 404, 302])("finds no rules behind a lasting %i", async (status) => {
    expect(await fetchAnswer(status, RULES, { location: "/robots.txt" })).toEqual({ kind: "rules", text: "" });
  });

  test.each([429, 500])("fails for now on %i", async (status) => {
    const fetched = await fetchAnswer(status, "", { "retry-after": "2" });
    expect(fetched).toMatchObject({ kind: "failure", status, retryable: true, retryAfterMs: 2000 });
  });

  test("cuts an oversized file after its last whole line", async () => {
    expect(await fetchAnswer(200, `${RULES}Allow: /${"x".repeat(600_000)}`)).toEqual({ kind: "rules", text: RULES });
  });

  test("passes on a refusal", async () => {
    const origin = await startOrigin((_, response) => response.end());
    expect(await fetchRobots(clientAllowing(""), origin.url)).toMatchObject({ code: "ADDRESS_REFUSED" });
  });
});

describe("readRobots", () => {
  const SHOP = "https://shop.example";
  const allowed = (text: string, ...paths: string[]) =>
    paths.filter((path) => readRobots(SHOP, text).allows(SHOP + path));

  test("an unreserved character matches its escape, and a reserved one does not", () => {
    const text = "User-agent: *\nDisallow: /%7Ejoe\nDisallow: /~ann\nDisallow: /baz\nDisallow: /a%2Fb";
    expect(allowed(text, "/~joe", "/%7eann", "/%62%61%7A", "/a/b", "/a%2Fb")).toEqual(["/a/b"]);
  });

  test("the longest rule wins, with wildcards and any alphabet", () => {
    const text = `${RULES}Allow: /cart/help\nDisallow: /*.pdf$\nDisallow: /größe`;
    expect(allowed(text, "/", "/cart/1", "/cart/help", "/a.pdf", "/größe")).toEqual(["/", "/cart/help"]);
  });

  test("our own group replaces the general one, and others' do not count", () => {
    const others = "User-agent: a\nDisallow: /\n";
    const ours = "User-agent: b\r\n# and\r\nUser-Agent: SELVAGE/1 # us\r\nUser-agent: c\r\nDisallow: /ours\r\n";
    expect(allowed(RULES + others, "/cart", "/ours")).toEqual(["/ours"]);
    expect(allowed(RULES + others + ours, "/cart", "/ours")).toEqual(["/cart"]);
  });

  test.each([
    ["/*filter[", "/c?filter[size]=9", "/c?filter=9"],
    ["/*filter[", "/c?filter%5bsize%5D=9", "/filter"],
    ["/*filter%5B", "/c?filter[size]=9", "/filter"],
    ["/*|", "/c?a=1|2", "/c?a=1"],
    ["/*|", "/a%7Cb", "/a7Cb"],
    ["/a b", "/a%20b", "/a+b"],
    ["/*'", "/c?q=it's", "/c?q=its"],
    ["/foo/bar?baz=https://foo.bar", "/foo/bar?baz=https%3A%2F%2Ffoo.bar", "/foo/bar?baz=https"],
    ["/foo/bar?baz=https%3A%2F%2Ffoo.bar", "/foo/bar?baz=https://foo.bar", "/foo/bar"],
    ["/foo/bar/ツ", "/foo/bar/%E3%83%84", "/foo/bar/"],
    ["/file-with-a-%2A.html", "/file-with-a-*.html", "/file-with-a-b.html"],
    ["/foo-%24", "/foo-$", "/foo-"],
    ["/*%26", "/c?a=1%262", "/c?a=1&2"],
    ["/*?", "/c?", "/c#?"],
    ["/$", "/", "/a/"],
    ["/*.gif$", "/a.gif/b.gif", "/a.gif?x"],
    ["/ab*b$", "/abb", "/ab"],
    ["/", "/robots", "/robots.txt"],
  ])("Disallow: %s forbids %s and not %s", (rule, forbidden, free) => {
    expect(allowed(`User-agent: *\nDisallow: ${rule}`, forbidden, free)).toEqual([free]);
  });

  test("Allow wins a tie, and an empty rule forbids nothing", () => {
    expect(allowed("User-agent: *\nDisallow: /a\nAllow: /%61\nDisallow:", "/a", "/b")).toEqual(["/a", "/b"]);
  });

  test.each(["Sitemap: https://shop.example/s.xml", "Crawl-delay: 1", "Host: shop.example"])(
    "%s ends no group",
    (line) => {
      const text = `User-agent: Selvage\n${line}\nUser-agent: b\nDisallow: /a\n${line}\nDisallow: /b`;
      expect(allowed(text, "/a", "/b", "/c")).toEqual(["/c"]);
    },
  );

  test("a last group of ours with no rules allows everything, and our groups are merged", () => {
    expect(allowed(`${RULES}User-agent: Selvage`, "/cart")).toEqual(["/cart"]);
    expect(allowed(`${RULES}User-agent: SelvageBot`, "/cart")).toEqual([]);
    const ours = (path) => `User-agent: selvage\nDisallow: ${path}\n`;
    expect(allowed(`Disallow: /\n${ours("/a")}${RULES}${ours("/b")}`, "/a", "/b", "/cart")).toEqual(["/cart"]);
  });

  test("many wildcards do not backtrack", () => {
    expect(allowed(`User-agent: *\nDisallow: /${"a*".repeat(2000)}b`, `/${"a".repeat(8000)}`)).toHaveLength(1);
  });

  test("thousands of agents with thousands of rules do not multiply", () => {
    const text = "User-agent: *\n".repeat(18_000) + "Disallow: /a\n".repeat(18_000);
    expect(allowed(text, "/a", "/b")).toEqual(["/b"]);
  });

  test.each([
    ["1.5", 1500],
    ["86400", 30_000],
    ["-1", 0],
    ["slow", 0],
  ])("Crawl-delay: %s", (delay, expected) => {
    expect(readRobots(SHOP, `${RULES}Crawl-delay: ${delay}`).crawlDelayMs).toBe(expected);
  });
});
