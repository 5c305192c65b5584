import { expect, test } from "vitest";
import { discover, extract, parsePage } from "../../../src/engine/index.ts";

const pageType = "ARTICLE";
const sentence = (subject) => `The ${subject} was the subject of a long debate in the council on Tuesday evening.`;

function story(subject) {
  const html = `<h1>News of the ${subject}</h1>
    <div class="story-body">
      <p><b>Harbour.</b> ${sentence(subject)}</p><div class="share">Share this with a friend</div><p>${sentence("vote")}</p>
    </div>
    <div id="summary"><p>The <i>${subject}</i> in short.</p><button>Listen</button></div>`;
  return parsePage(html, { url: `https://courier.example/${subject}` });
}

test("a discovered selector gives the same clean text and Markdown as the cue", () => {
  const { attributes } = discover([story("ferry"), story("bridge")], { pageType, shared: false });
  const { values, evidence } = extract(story("tunnel"), { pageType, attributes });
  expect(evidence.find(({ field }) => field === "content").source).toBe("SCHEMA");
  expect(values.content).toBe(`Harbour. ${sentence("tunnel")}\n\n${sentence("vote")}`);
  expect(values.markdown).toBe(`# News of the tunnel\n\n**Harbour.** ${sentence("tunnel")}\n\n${sentence("vote")}`);
});

test.each([
  ["//*[@id='summary']", "The ferry in short.", "# News of the ferry\n\nThe *ferry* in short."],
  ["//*[@id='gone']", null, null],
])("Markdown follows an override of the content: %s", (expression, content, markdown) => {
  const attributes = [
    { name: "content", type: "TEXT", origin: "OVERRIDE", selectors: [{ language: "XPATH", expression }] },
  ];
  expect(extract(story("ferry"), { pageType, attributes }).values).toMatchObject({ content, markdown });
});

test.each([
  ["siblings", `<div>${`<p>${sentence("ferry")}</p>`.repeat(5000)}</div>`],
  [
    "inline siblings",
    `<div>${sentence("ferry").repeat(2)}${"<b>Ab!</b><a href='/x'>1</a> and some words".repeat(5000)}</div>`,
  ],
  ["nested quotations", `<div>${`<blockquote><p>${sentence("ferry")}</p>`.repeat(2000)}`],
  ["nested boxes", `<div><span>${sentence("ferry")}`.repeat(2000)],
])("a page of very many %s is read", (_shape, html) => {
  const { values } = extract(parsePage(html, { url: "https://courier.example/" }), { pageType });
  expect(values.markdown).toContain(sentence("ferry"));
});

function storyWith({ head = "", middle = "" }) {
  const html = `<html lang="en"><header>Tuesday, 9 April 2024</header><article><h1>News of the ferry</h1>${head}
    <div><p>${sentence("ferry")}</p>${middle}<p>${sentence("vote")}</p></div></article>`;
  return extract(parsePage(html, { url: "https://courier.example/ferry" }), { pageType }).values;
}

test.each([
  '<p>Get our free daily briefing. <a href="/briefing">Sign up here</a>.</p>',
  "<p>To view this video please enable JavaScript, and consider upgrading your browser.</p>",
  "<p>We need your consent to load this content from a third party, which may set cookies.</p>",
  "<p>This article contains affiliate links. If you buy through them, we may earn a commission.</p>",
  "<p>Boats in the harbour on Monday. (Agency Photo/Jo Bloggs)</p>",
  '<p><img src="a.jpg"><br><em>Boats in the harbour. Photo: Jo Bloggs</em></p>',
])("%s is no part of the text", (middle) => {
  expect(storyWith({ middle }).content).toBe(`${sentence("ferry")}\n\n${sentence("vote")}`);
});

test.each([
  [
    "<div><a href='/news/bridge'>Council approves the new bridge plan</a> <span>By Bob Ray</span> <time>2 March 2023</time></div>",
    { author: null, publish_date: null },
  ],
  ["<p><a href='/2024/03'>Posted on 4 March 2024, 10:30</a> by Ann Lee</p>", { author: "Ann Lee" }],
  ["<p>3 hours ago</p>", { publish_date: null }],
  ["<blockquote><p>At last</p>Bob Ray <a href='/status/1'>March 2, 2023</a></blockquote>", { publish_date: null }],
  ["<blockquote><p>We shall sail.</p><cite class='author'>Bob Ray</cite></blockquote>", { author: null }],
  ["<p>4 March 2024</p><p>Media contact: <a href='/people/bob'>Bob Ray</a></p>", { author: null }],
  ["<meta name='author' content='ann.lee@example.com'>", { author: null }],
  ["<meta name='author' content='Super User'>", { author: null }],
  ["<p>By Ann Lee (in Leeds) and Bob Ray</p>", { author: "Ann Lee, Bob Ray" }],
  ["<div class='byline'>By <div>Ann Lee</div><div>HARBOUR DAILY NEWS</div></div>", { author: "Ann Lee" }],
  ["<p>By Christmas, the ferry will be back</p>", { author: null }],
  ["<h2>By The Numbers</h2>", { author: null }],
  ['<p>By Reuters, in <a href="/news">News</a>, <a href="/ports">Ports</a></p>', { author: "Reuters" }],
  ["<p>By Ann Lee, who was on the ferry</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee, Ohio State University</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee, Chief Political Commentator</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee, The Daily Courier</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee and Bob Ray, Harbour Watch</p>", { author: "Ann Lee, Bob Ray" }],
  ["<p>By Ann Lee, Bob Ray, and Cy Fox</p>", { author: "Ann Lee, Bob Ray, Cy Fox" }],
  ["<p>By Ann Lee Monday, March 4, 2024</p>", { author: "Ann Lee", publish_date: "2024-03-04" }],
  ["<p>Event date: 9 May 2024</p><p>4 March 2024</p>", { publish_date: "2024-03-04" }],
  ["<p>Next review due: <b>May 9, 2027</b></p>", { publish_date: null }],
  ["<p>Member since May 9, 2012</p>", { publish_date: null }],
  ...[
    "5 min read",
    "about 2 hours ago",
    "lundi 4 mars 2024",
    "Today 10:30",
    "4 March 2024",
    "Sept. 4, 2024",
    "Last updated 4 March 2024",
    "ann@example.com",
    "of The Courier",
    "via Reuters",
    "Staff Writer",
    "Associated Press",
  ].map((rest) => [`<p>By Ann Lee ${rest}</p>`, { author: "Ann Lee" }]),
  ["<p>By Ann Lee & Bob Ray, Cy Fox & Di Poe</p>", { author: "Ann Lee, Bob Ray, Cy Fox, Di Poe" }],
  ["<p>By Ann Via and Bob Press</p>", { author: "Ann Via, Bob Press" }],
  ["<p>By Ann Born March 4, 2024</p>", { author: "Ann Born", publish_date: "2024-03-04" }],
  ["<p>By The Associated Press</p>", { author: "The Associated Press" }],
  [
    "<p>Received: 1 January 2024</p><p>Accepted: 2 February 2024</p><p>4 March 2024</p>",
    { publish_date: "2024-03-04" },
  ],
  ["<p>By Ann Lee, New York Bureau</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee with photographs by Bob Ray</p>", { author: "Ann Lee" }],
  ["<p>Updated 5 March 2024 | Published 4 March 2024</p>", { publish_date: "2024-03-04", modified_date: "2024-03-05" }],
  ["<p>Published 4 March 2024, updated 5 March 2024</p>", { publish_date: "2024-03-04", modified_date: "2024-03-05" }],
  ["<p>Endret 2024-03-05 | Lagt ut 2024-03-01</p>", { publish_date: "2024-03-01" }],
  ['<div class="author"><button>Get Alerts</button></div>', { author: null }],
  ['<div class="byline">Photo: <a href="/author/bob">Bob Ray</a></div>', { author: null }],
  ['<div class="byline">Photographs by Bob Ray</div>', { author: null }],
  ['<div class="author"><span>Senior Political Reporter</span></div>', { author: null }],
  ['<div class="author"><b>Ann Lee</b><i>Senior Reporter</i><button>Follow</button></div>', { author: "Ann Lee" }],
  ['<p><span>By</span><a href="/x">Ann Lee</a></p>', { author: "Ann Lee" }],
  ["<p>Words and pictures: Ann Lee</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee in London and Bob Ray in Paris</p>", { author: "Ann Lee, Bob Ray" }],
  ["<p>BY ANN LEE AND BO RAY IN WASHINGTON</p>", { author: "ANN LEE, BO RAY" }],
  ["<p>By Lee Jae In</p>", { author: "Lee Jae In" }],
  ["<p>By Ann Lee Senior Political Correspondent</p>", { author: "Ann Lee" }],
  ["<p>By ann24</p>", { author: "ann24" }],
  ["<p>By our correspondent Ann Lee</p>", { author: "Ann Lee" }],
  ["<p>By Staff Writer Ann Lee</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee Special to the Herald</p>", { author: "Ann Lee" }],
  ["<p>By Ann Lee For The Courier</p>", { author: "Ann Lee" }],
  ["<p>Words and photos: Ann Lee</p>", { author: "Ann Lee" }],
  ["<p>Press Release</p><p>4 March 2024</p>", { author: null, publish_date: "2024-03-04" }],
  [
    '<figure><img src="a.jpg"><figcaption>The ferry on May 2, 1961. Photo by Bob Ray</figcaption></figure>',
    { author: null, publish_date: null },
  ],
  ...["admin", "jsmith", "Content Team", "Courier"].map((account) => [
    `<meta name="author" content="${account}"><p class="byline">By Ann Lee</p>`,
    { author: "Ann Lee" },
  ]),
])("under a banner with the present day, %s gives %j", (head, values) => {
  expect(storyWith({ head })).toMatchObject(values);
});

test.each([
  ["Ferry to run all night | Transport | Courier", "<h1>Ferry to run all night</h1>"],
  ["Courier - Ferry to run all night", "<h1>Ferry to run all night</h1>"],
  ["Ferry to run all night - Courier", ""],
  ["Transport – Ferry to run all night", "<h1><span>Transport</span> <span>Ferry to run all night</span></h1>"],
  ["Ferry to run all night", "<h1>Ferry to run all night <small>12 comments</small></h1>"],
  ["Ferry to run all night", "<h1><small>Exclusive</small> Ferry to run all night</h1>"],
])("the title %s and the heading %s lose their site, section and kicker", (title, heading) => {
  const html = `<title>${title}</title><meta property="og:title" content="${title}">${heading}<p>${sentence("ferry")}</p>`;
  const { values } = extract(parsePage(html, { url: "https://courier.example/1" }), { pageType });
  expect(values.title).toBe("Ferry to run all night");
});

test("a date is surer where sources agree on it than where it stands alone or is contradicted", () => {
  const confidenceWith = (head) => {
    // Right under the headline, a date reaches the ceiling by itself.
    const html = `${head}<h1>News of the ferry</h1><h2>It is back</h2><p>Harbour</p><p>4 March 2024</p><p>${sentence("ferry")}</p>`;
    const { evidence } = extract(parsePage(html, { url: "https://courier.example/1" }), { pageType });
    return evidence.find(({ field }) => field === "publish_date").confidence;
  };
  expect(confidenceWith('<meta name="date" content="2024-03-03T23:30:00Z">')).toBeGreaterThan(confidenceWith(""));
  expect(confidenceWith('<meta name="date" content="2023-01-01">')).toBeLessThan(0.9);
});

test("a byline is read in the page's language", () => {
  const html = `<html lang="de"><h1>Die Fähre</h1><p>Von Anna Lenz und Bodo von der Au Montag 4. März 2024</p>`;
  const { values } = extract(parsePage(html, { url: "https://kurier.example/" }), { pageType });
  expect(values).toMatchObject({ author: "Anna Lenz, Bodo von der Au", publish_date: "2024-03-04" });
});

test("an author of a million letters is no name", () => {
  expect(storyWith({ head: `<meta name="author" content="Ann ${"a".repeat(1_000_000)}">` }).author).toBeNull();
});

test("a body in a script is read, unless its text is larger than a page may be", () => {
  const contentOf = (body: string) => {
    const state = JSON.stringify({ title: "The price of bread", body: `<p>${body}</p>` });
    const html = `<title>The price of bread</title><script type="application/json">${state}</script>`;
    const about = { url: "https://example.com/bread", contentType: "text/html; charset=iso-8859-1" };
    return extract(parsePage(Buffer.from(html, "latin1"), about), { pageType: "ARTICLE" }).values.content;
  };
  const sentence = "Ééééééééé ééééé.";
  expect(contentOf(sentence.repeat(20))).toBe(sentence.repeat(20));
  expect(contentOf(sentence.repeat(380_000))).toBeNull();
});

function valuesAround({ lang = "en", path = "ferry", before = "", head = "", after = "" }) {
  const html = `<html lang="${lang}">${before}<article><h1>News of the ferry</h1>${head}
    <div>${`<p>${sentence("ferry")}</p>`.repeat(4)}</div></article>${after}`;
  return extract(parsePage(html, { url: `https://courier.example/${path}` }), { pageType }).values;
}

test("a date above the story's own box, and the bylines of the cards below it, are not the story's", () => {
  const card = (day) =>
    `<div><a href="/n/${day}">Another story</a><span class="author">Cy Fox</span><time>June ${day}, 2024</time></div>`;
  const around = {
    before: '<div class="date">June 7, 2024</div>',
    after: `<div>${[1, 2, 3].map(card).join("")}</div>`,
  };
  expect(valuesAround(around)).toMatchObject({ author: null, publish_date: null });
});

test("the site's footer credits no author, and a name may close the line of the date", () => {
  const after = '<footer>Theme by <a rel="author" href="https://themes.example/">Bo Ray</a></footer>';
  expect(valuesAround({ after }).author).toBeNull();
  expect(valuesAround({ after, head: "<p>12 Jun 2024 · 7 min read · Ann Lee</p>" }).author).toBe("Ann Lee");
});

test.each([
  [{ after: '<aside><h3>Columnists</h3><a class="author" href="/author/bo">Bo Ray</a></aside>' }, null],
  [{ head: '<div class="book-details"><span class="book-author">by Bo Ray</span></div>' }, null],
  [{ head: "<p>By Ann Lee, Courier Example</p>" }, "Ann Lee"],
  [
    { before: '<meta property="og:site_name" content="Ann Lee">', head: "<p>By Bo Ray and Ann Lee</p>" },
    "Bo Ray, Ann Lee",
  ],
  [
    { head: '<p><i>Text</i><b class="author">Ann Lee</b></p><p><i>Photo</i><b class="author">Bo Ray</b></p>' },
    "Ann Lee",
  ],
])("with %j the author is %s", (around, author) => {
  expect(valuesAround(around).author).toBe(author);
});

test("a day that is called that of publication goes before a later change, whatever a meta tag repeats", () => {
  const head = "<p>Updated March 7, 2025</p><p>A short note</p><p>Published March 5, 2025</p>";
  expect(valuesAround({ before: '<meta name="date" content="2025-03-07">', head }).publish_date).toBe("2025-03-05");
});

test("a shown date that is later than the one in the address is that of a change", () => {
  const values = valuesAround({ path: "2023/03/14/ferry", head: "<p>Last updated: March 20, 2023</p>" });
  expect(values).toMatchObject({ publish_date: "2023-03-14", modified_date: "2023-03-20" });
});

test("a Korean byline has the post after the name", () => {
  expect(valuesAround({ lang: "ko", head: "<p>김민지 기자</p><p>2023.03.14 09:12</p>" }).author).toBe("김민지");
});

test.each([
  ["en", "News | Courier", "<h1>News</h1><h2>%</h2>"],
  ["en", "Harbour Board", "<h1>Press Releases</h1><h3>%</h3>"],
  ["de", "Aktuelles", "<h1>Aktuelles</h1><h2>%</h2>"],
  ["en", "Notes from a small harbour: %", "<h1>Notes from a small harbour</h1><h2><a href='/7'>%</a></h2>"],
])("the name of a section or a blog is not the title: %s, %s", (language, tab, headings) => {
  const title = "Town votes to rebuild its old pier";
  const html = `<html lang="${language}"><title>${tab}</title>${headings}<p>${sentence("ferry")}</p>`;
  const page = parsePage(html.replaceAll("%", title), { url: "https://courier.example/7" });
  expect(extract(page, { pageType }).values.title).toBe(title);
});

test("a footer in the box of the headline and the text is the article's", () => {
  const html = `<html lang="en"><div><h1>News of the ferry</h1><div>${`<p>${sentence("ferry")}</p>`.repeat(4)}</div>
    <footer>Posted by Ann Lee on 4 March 2024</footer></div>`;
  expect(extract(parsePage(html, { url: "https://courier.example/7" }), { pageType }).values.author).toBe("Ann Lee");
});
