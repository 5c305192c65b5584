import { expect, test } from "vitest";
import { extract, parsePage } from "../../../src/engine/index.ts";
import { jsonLd, read } from "../extraction/pages.ts";

const headline = "Council closes harbour ferry during winter";
const text =
  "The council will close the harbour ferry from the first of December, and it says that this is for the best.";

function story({ head = "", top = "", language = "en", path = "ferry" }) {
  const html = `<html lang="${language}"><head>${head}</head><article><h1>${headline}</h1>${top}<div><p>${text}</p><p>${text}</p></div></article>`;
  return extract(parsePage(html, { url: `https://courier.example/${path}` }), { pageType: "ARTICLE" }).values;
}

const meta = (key: string, content: string) => `<meta property="${key}" content="${content}">`;

test.each([
  ["en_gb", "en-GB"],
  ["eng", "en"],
  ["de", null],
])("an English story that is tagged %s has the language %s", (language, expected) => {
  expect(story({ language }).language).toBe(expected);
});

test.each([
  [meta("article:tag", "Ferries,Council,Winter"), ["Ferries", "Council", "Winter"]],
  [meta("article:tag", "Ferries; CS:GO"), ["Ferries", "CS:GO"]],
  [meta("article:tag", "Lee, Ann"), ["Lee, Ann"]],
  [meta("keywords", "type:story, tag:Ferries, Council"), ["Ferries", "Council"]],
])("the tags in %s", (head, tags) => {
  expect(story({ head }).tags).toEqual(tags);
});

test.each([
  ["/img/courier_logo.png", false],
  ["/img/default-share.png", false],
  ["/img/blank.gif", false],
  ["https://courier.example/", false],
  ["/img/ferry.jpg", true],
  ["/img/ferry-logo.jpg", true],
  ["/iiif/ferry/full/0/default.jpg", true],
])("the preview %s is the story's picture: %s", (address, isOwn) => {
  const { images } = story({ head: meta("og:image", address) });
  expect(images).toEqual(isOwn ? [`https://courier.example${address}`] : null);
});

test.each([[{ head: '<meta name="publish-date" content="2026-03-02">' }], [{ path: "2026/3/2/ferry" }]])(
  "the day of a change does not replace the day that the page states: %j",
  (parts) => {
    const values = story({ ...parts, top: '<p class="date">Updated <time>9 March 2026</time></p>' });
    expect(values).toMatchObject({ publish_date: "2026-03-02", modified_date: "2026-03-09" });
  },
);

test("a kicker is no author", () => {
  const head = `<title>Rough Crossing: ${headline}</title>`;
  expect(story({ head, top: "<h2>Rough Crossing</h2><p>2 March 2026</p>" }).author).toBeNull();
});

test("a columnist's name may open the title", () => {
  const head = `<title>Jane Miller: ${headline}</title>`;
  expect(story({ head, top: "<p><b>Jane Miller</b> <time>2 March 2026</time></p>" }).author).toBe("Jane Miller");
});

test("a byline ends at an arrow, but not at a quotation mark", () => {
  expect(story({ top: '<p class="author">by ann42 » 2 March 2026</p>' }).author).toBe("ann42");
  expect(story({ head: '<meta name="author" content="Agence «Littoral»">' }).author).toBe("Agence «Littoral»");
});

test("whom a picture shows is no author", () => {
  const top =
    '<p>2 March 2026</p><div><img src="/mayor.jpg" alt="Edith Marsh"><p>Edith Marsh</p><p>Photo: Courier</p></div>';
  expect(story({ top }).author).toBeNull();
});

test("a day that stands with the logo is not the story's", () => {
  const header = '<div class="pane-header"><a href="/">Courier</a><span class="stock-date">30 May 2026</span></div>';
  const html = `<html lang=en>${header}<div><h1>${headline}</h1><p>${text}</p><p>${text}</p></div>`;
  const { values } = extract(parsePage(html, { url: "https://courier.example/ferry" }), { pageType: "ARTICLE" });
  expect(values.publish_date).toBeNull();
});

test("a change that markup states holds, though the site's banner shows the same day", () => {
  const item = { "@type": "NewsArticle", headline, dateModified: "2026-05-30" };
  const head = `<script type="application/ld+json">${JSON.stringify(item)}</script>`;
  const html = `<html lang=en>${head}<header>Updated 30 May 2026</header><article><h1>${headline}</h1><p>${text}</p></article>`;
  const { values } = extract(parsePage(html, { url: "https://courier.example/ferry" }), { pageType: "ARTICLE" });
  expect(values.modified_date).toBe("2026-05-30");
});

test("a section's name before a byline is no second author", () => {
  const top = '<div class="author-bar"><span>Local Politics</span> <span>By Ann Lee</span></div>';
  expect(story({ top }).author).toBe("Ann Lee");
});

test("an author's portrait is no picture of the story", () => {
  const top = '<div class="author-avatar"><p><img src="/u/ann.jpg"> Ann Lee</p><p>Reporter</p></div>';
  expect(story({ top }).images).toBeNull();
});

test("a date above the site's menu is not the story's", () => {
  const menu = Array.from({ length: 24 }, (_, at) => `<a href="/section/${at}">Section ${at}</a>`).join(" ");
  const dateOf = (above: string) =>
    read(`${above}<h1>${headline}</h1><div><p>${text}</p><p>${text}</p></div>`, [], "ARTICLE").values.publish_date;
  expect(dateOf(`<p>${menu}</p><p>Monday, 2 March 2026</p>`)).toBe("2026-03-02");
  expect(dateOf(`<p>Monday, 2 March 2026</p><p>${menu}</p>`)).toBeNull();
});

test("the canonical link outweighs the addresses in markup", () => {
  const own = "https://courier.example/ferry";
  const head = `<link rel="canonical" href="https://agency.example/ferry">${meta("og:url", own)}${jsonLd("NewsArticle", { headline, url: own })}`;
  expect(story({ head }).canonical_url).toBe("https://agency.example/ferry");
});

test("a drawing's title is not the page's", () => {
  const html = `<svg><title>Shopping cart icon</title></svg><div><p>${text}</p><p>${text}</p></div>`;
  expect(read(html, [], "ARTICLE").why("title").value).not.toBe("Shopping cart icon");
});

test("a canonical link to the home page is passed over", () => {
  const head = `<link rel="canonical" href="https://courier.example/">${meta("og:url", "https://courier.example/ferry")}`;
  expect(story({ head }).canonical_url).toBe("https://courier.example/ferry");
});
