import { expect, test } from "vitest";
import { serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range, upload } from "../kit/shop.ts";

const selvage = await runSelvage();
const user = selvage.operator;

async function sites(args = "first: 10") {
  const { sites } = await user.request(`{ sites(${args}) {
    nodes { domain { name } health { state score { composite } } trend { results } } pageInfo { endCursor hasNextPage } } }`);
  return { ...sites, names: sites.nodes.map(({ domain }) => domain.name) };
}

test("sites are listed by state and then by score, and are paged and searched", async () => {
  const thin = { url: "https://thin.example/p", html: "<h1>Copper kettle</h1><p class=price>EUR 19.95</p>" };
  await user.crawl([upload("a.example", 1), upload("b.example", 1), thin]);
  const site = await serveSite({});
  await user.crawl(range(5).map((n) => site.url(`/gone/${n}`)));
  await user.settle();

  const all = await sites();
  expect(all.names.slice(-3)).toEqual(["thin.example", "a.example", "b.example"]);
  expect(all.nodes.at(-1).trend).toEqual([{ results: 1 }]);

  const { endCursor, hasNextPage } = (await sites("first: 2")).pageInfo;
  expect(hasNextPage).toBe(true);
  expect((await sites(`after: "${endCursor}"`)).names).toEqual(all.names.slice(2));
  expect((await sites(`last: 1, before: "${endCursor}"`)).names).toEqual(all.names.slice(0, 1));
  expect((await sites('search: " THIN"')).names).toEqual(["thin.example"]);
  for (const search of ["%", "\\u0000"]) expect((await sites(`search: "${search}"`)).names).toEqual([]);
  await expect(sites('after: "x"')).rejects.toThrow("cursor is unknown");
});

test("a degraded site goes before one that only scores lower", async () => {
  const site = await serveSite({ "/p": upload("", 1).html }, "localhost");
  await user.crawl([site.url("/p")]);
  await user.crawl(range(5).map((n) => site.url(`/gone/${n}`)));
  await user.settle();
  const { names, nodes } = await sites();
  const [degraded, thin] = ["localhost", "thin.example"].map((name) => nodes[names.indexOf(name)].health);
  expect(degraded.state).toBe("DEGRADED");
  expect(degraded.score.composite).toBeGreaterThan(thin.score.composite);
  expect(names.indexOf("localhost")).toBeLessThan(names.indexOf("thin.example"));
});

test("the list goes on after a site whose page type has a digit in its name", async () => {
  const other = await selvage.newOrganization();
  await other.definePageType({ name: "Kettle2", base: "PRODUCT", fields: [{ name: "watts", kind: "INTEGER" }] });
  const pages = [upload("a.example", 1), upload("b.example", 1)];
  await other.crawl(pages, "CUSTOM_KETTLE2");
  const after = async (cursor) =>
    (await other.request("query($cursor: String) { sites(first: 1, after: $cursor) { edges { cursor } } }", { cursor }))
      .sites.edges;
  await other.settle();
  const [{ cursor }] = await after(null);
  expect(await after(cursor)).toHaveLength(1);
  const items = await other.exportItems({ type: "kettle2", columns: ["domain"], orderBy: { field: "domain" } });
  expect(await items.text()).toBe('{"domain":"a.example"}\n{"domain":"b.example"}\n');
});
