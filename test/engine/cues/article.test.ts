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
  expect(values.markdown).toBe(`**Harbour.** ${sentence("tunnel")}\n\n${sentence("vote")}`);
});

test.each([
  ["//*[@id='summary']", "The ferry in short.", "The *ferry* in short."],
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
