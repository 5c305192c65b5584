import { expect, test } from "vitest";
import { answer, html, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";

const selvage = await runSelvage();
const NOTES = "# Notes\n\n<p>High water is at  *noon*.</p>";
const ROUTES = {
  "/tides": html(`<nav><a href="/">Home</a></nav><h1>Tides</h1><p>See <a href="/notes">the notes</a>.</p>
    <table><tr><th>Port<th>Height<tr><td>Nordvik<td>4.1</table>`),
  "/notes": answer(200, { "content-type": "text/markdown" }, NOTES),
  "/plain": answer(200, { "content-type": "text/plain" }, "High water\n  at noon"),
};

test("pages and text files are read as documents, with no discovery", async () => {
  const [user, site] = [await selvage.newOrganization(), await serveSite(ROUTES)];
  const [tides, notes, plain] = await user.crawl(Object.keys(ROUTES).map(site.url), "DOCUMENT");
  expect(notes.result.values).toMatchObject({ title: "Notes", markdown: NOTES });
  expect(plain.result.values.content).toBe("High water\n  at noon");

  await user.settle();
  const { job, domain } = await user.request(
    `query ($id: ID!) {
      job(id: $id) { result { data { ... on Document { title links { text url } tables { columns rows } } } } }
      domain(name: "127.0.0.1") { runs(pageType: DOCUMENT) { nodes { trigger } } }
    }`,
    { id: tides.id },
  );
  expect(job.result.data).toEqual({
    title: "Tides",
    links: [{ text: "the notes", url: site.url("/notes") }],
    tables: [{ columns: ["Port", "Height"], rows: [{ Port: "Nordvik", Height: "4.1" }] }],
  });
  expect(domain.runs.nodes).toEqual([]);
  expect(await (await user.export({ pageType: "DOCUMENT" })).text()).toContain("| Nordvik | 4.1 |");
});

test("a text file is no page of any other type", async () => {
  const [user, site] = [await selvage.newOrganization(), await serveSite(ROUTES)];
  const jobs = await user.crawl(["/notes", "/plain"].map(site.url), "ARTICLE");
  expect(jobs.map(({ failure }) => failure?.code)).toEqual(["NOT_HTML", "NOT_HTML"]);
});
