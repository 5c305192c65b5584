import { expect, test } from "vitest";
import { readFeed } from "../../src/engine/page/feeds.ts";

const SITE = "https://shop.example";
const read = (text: string) => readFeed(Buffer.from(text), { url: `${SITE}/feeds/all` });

test.each([
  [
    "a sitemap",
    `\uFEFF<?xml version="1.0"?><urlset><url><image:image><image:loc>/i.jpg</image:loc></image:image>
    <loc> ${SITE}/a?x=1&amp;y=2 </loc></url><url><loc><![CDATA[/b]]></loc></url><url><loc>/b</loc></url></urlset>`,
  ],
  [
    "a prefixed sitemap",
    "<s:urlset><s:url><s:loc>/a?x=1&y=2</s:loc></s:url><s:url><s:loc>/b</s:loc></s:url></s:urlset>",
  ],
  ["a text sitemap", `${SITE}/a?x=1&y=2\r\n\r\n${SITE}/b\r\n`],
  [
    "RSS",
    `<rss><channel><link>/</link><image><link>/logo</link></image>
    <item><guid>${SITE}/?p=1</guid><enclosure url="/a.mp3"/><link>../a?x=1&amp;y=2</link></item>
    <item><guid>${SITE}/b</guid></item><item><guid isPermaLink="false">${SITE}/c</guid></item>
    <item><link>javascript:void(0)</link><guid>17</guid></item></channel></rss>`,
  ],
  ["RSS 1.0", "<rdf:RDF><item><link>/a?x=1&amp;y=2</link></item><item><link>/b</link></item></rdf:RDF>"],
  [
    "Atom",
    `<feed><link href="/"/><entry><link rel="enclosure" href="/a.mp3"/><link href="/a?x=1&amp;y=2"/></entry>
    <entry xml:base="/"><source><link href="/other"/></source><link rel="alternate" href="b"/></entry></feed>`,
  ],
])("%s lists its pages", (_, text) => {
  expect(read(text)).toEqual({ urls: [`${SITE}/a?x=1&y=2`, `${SITE}/b`], sitemaps: [] });
});

test("an index lists sitemaps, and an empty feed is still a feed", () => {
  const index = "<sitemapindex><sitemap><loc>1.xml.gz</loc></sitemap></sitemapindex>";
  expect(read(index)).toEqual({ urls: [], sitemaps: [`${SITE}/feeds/1.xml.gz`] });
  expect(read("<urlset/>")).toEqual({ urls: [], sitemaps: [] });
});

test("the XML declaration gives the encoding", () => {
  const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><urlset><url><loc>/café</loc></url></urlset>';
  expect(readFeed(Buffer.from(xml, "latin1"), { url: SITE })?.urls).toEqual([`${SITE}/caf%C3%A9`]);
});

test("a sitemap that breaks off gives its whole entries, and says so", () => {
  for (const end of ["<url><loc>/ke", "", "</urls"]) {
    expect(read(`<urlset><url><loc>/a?x=1&#38;y=2</loc></url>${end}`)).toEqual({
      urls: [`${SITE}/a?x=1&y=2`],
      sitemaps: [],
      isCutShort: true,
    });
  }
});

test("a charset that an entry quotes has no say, while the header and a byte order mark do", () => {
  const rss = `<rss><channel><item><description><![CDATA[<b>New</b><meta charset="windows-1251">]]></description>
    <link>/café</link></item></channel></rss>`;
  const urlsOf = (bytes, contentType) => readFeed(bytes, { url: SITE, contentType })?.urls;
  for (const urls of [
    urlsOf(Buffer.from(rss)),
    urlsOf(Buffer.from(`<?xml version="1.0"?>${rss}`)),
    urlsOf(Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${rss}`, "latin1")),
    urlsOf(Buffer.from(rss, "latin1"), "text/xml; charset=iso-8859-1"),
    urlsOf(Buffer.from(`\uFEFF${rss}`, "utf16le")),
  ])
    expect(urls).toEqual([`${SITE}/caf%C3%A9`]);
});

test.each(["", "Not found", "<!doctype html><html><feed></feed>", '{"a":1}', `<rss>${"<a>".repeat(1e6)}`])(
  "other file %# is no feed",
  (text) => expect(read(text)).toBeUndefined(),
);
