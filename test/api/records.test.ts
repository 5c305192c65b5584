import { parse as parseCsv } from "csv-parse/sync";
import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range } from "../kit/shop.ts";

const selvage = await runSelvage();
const SITE = { domain: "forum.example", pageType: "CUSTOM_THREAD" };
const THREAD = {
  name: "Thread",
  fields: [
    {
      name: "posts",
      kind: "RECORDS",
      fields: [
        { name: "author", kind: "TEXT" },
        { name: "votes", kind: "INTEGER" },
      ],
    },
  ],
};

const postsOf = (n) =>
  ["Ann", "Bob", "Cy"].map((name, at) => ({
    author: `${name} ${"XYZW"[n]}son`,
    votes: at === 1 ? null : 20 + n * 3 + at,
  }));

function threadOf(n) {
  const posts = postsOf(n).map(
    ({ author, votes }) => `<li class="a1"><b class="a2">${author}</b> ${votes ? `<i class="a3">${votes}</i>` : ""}`,
  );
  const state = JSON.stringify({ posts: postsOf(n).map(({ author, votes }) => ({ by: author.toUpperCase(), votes })) });
  return {
    url: `https://forum.example/thread/${n}`,
    html: `<h1>Descaling, part ${n}</h1><ol>${posts.join("")}</ol><script id="state" type="application/json">${state}</script>`,
  };
}

async function newForum() {
  const user = await selvage.newOrganization();
  await user.definePageType(THREAD);
  return { user, jobs: await user.crawl(range(2).map(threadOf), SITE.pageType) };
}

test("records are taught from one of them, typed, exported a line each and removed", async () => {
  const { user, jobs } = await newForum();
  const examples = [{ jobId: jobs[0].id, values: { posts: postsOf(0).slice(0, 1) } }];
  expect((await user.mutate(sdk.TeachSchemaDocument, { examples })).errors).toEqual([]);
  await user.settle();
  const [job] = await user.crawl([threadOf(3)], SITE.pageType);
  expect(job.result.values).toEqual({ posts: postsOf(3) });
  const typed = await user.request(
    `{ job(id: "${job.id}") { result { data { ... on CustomThread { posts { author votes } } } } } }`,
  );
  expect(typed.job.result.data.posts).toEqual(postsOf(3));

  const file = await user.export({ url: threadOf(3).url }, { format: "csv", records: "posts" });
  const lines = parseCsv(await file.text(), { bom: true, columns: true });
  expect(lines.map((line) => [line.row, line["posts.author"], line["posts.votes"]])).toEqual(
    postsOf(3).map(({ author, votes }, at) => [`${at + 1}`, author, `${votes ?? ""}`]),
  );
  expect(lines.map((line) => Number(line["confidence.posts.votes"]) > 0.9)).toEqual([true, false, true]);
  await expect(user.export({}, { records: "replies" })).rejects.toThrow(/no field of records called "replies"/);

  expect((await user.mutate(sdk.RemoveTaughtFieldsDocument, { ...SITE, fields: ["posts"] })).errors).toEqual([]);
  expect((await user.crawl([threadOf(2)], SITE.pageType))[0].result.values).toEqual({ posts: null });
});

test("records are overridden by a data path, and by what a click suggests", async () => {
  const { user, jobs } = await newForum();
  const read = async (attributes) => {
    expect((await user.mutate(sdk.SetOverrideDocument, { ...SITE, attributes })).errors).toEqual([]);
    return (await user.crawl([threadOf(3)], SITE.pageType))[0].result.values.posts;
  };
  expect(
    await read([
      { name: "posts.author", type: "TEXT", within: "state.posts", dataPaths: ["by"] },
      { name: "posts.votes", type: "NUMBER", within: "state.posts", dataPaths: ["votes"] },
    ]),
  ).toEqual(postsOf(3).map(({ author, votes }) => ({ author: author.toUpperCase(), votes })));

  const attribute = { name: "posts.author", type: "TEXT", within: "li", css: ["b"] };
  const { previewOverrideField } = await user.request(sdk.PreviewOverrideFieldDocument, {
    input: { ...SITE, attribute },
  });
  expect(previewOverrideField.preview).toMatchObject({ checked: 1, emptied: 0 });

  const click = async (field, place) => {
    const { suggestSelectors } = await user.request(`mutation {
      suggestSelectors(input: { jobId: "${jobs[0].id}", pageType: CUSTOM_THREAD, field: "${field}", element: "/*[1]/*[2]/*[2]/*[1]/*[${place}]" }) {
        attribute { name type selectors { expression within } } errors { message } } }`);
    expect(suggestSelectors.errors).toEqual([]);
    const { name, type, selectors } = suggestSelectors.attribute;
    return { name, type, within: selectors[0].within, xpaths: [selectors[0].expression] };
  };
  expect(await read([await click("posts.author", 1), await click("posts.votes", 2)])).toEqual(postsOf(3));
});
