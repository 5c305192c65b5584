import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { OPERATOR_KEY, runSelvage, userOf } from "../kit/selvage.ts";
import { upload } from "../kit/shop.ts";

const selvage = await runSelvage();

async function keyWith(owner, permissions) {
  const { createApiKey } = await owner.request(sdk.CreateApiKeyDocument, { input: { name: "Robot", permissions } });
  return createApiKey.secret ? userOf(selvage.url, createApiKey.secret) : createApiKey;
}

test("a request with no key or a wrong one is answered 401", async () => {
  const body = JSON.stringify({ query: "{ pageTypes { pageType } }" });
  const response = await fetch(selvage.url, { method: "POST", headers: { "content-type": "application/json" }, body });
  expect(response.status).toBe(401);
  expect((await response.json()).errors).toMatchObject([{ message: expect.stringContaining("Authorization: Bearer") }]);
  await expect(userOf(selvage.url, "wrong").request(sdk.ViewerDocument)).rejects.toMatchObject({
    code: "UNAUTHENTICATED",
  });
});

test("only the operator creates organizations, and its other keys do not operate", async () => {
  const tenant = await selvage.newOrganization();
  const { viewer } = await tenant.request(sdk.ViewerDocument);
  expect(viewer).toMatchObject({ isOperator: false, organization: { name: "Tenant" } });
  expect(viewer.permissions).toHaveLength(5);
  for (const user of [tenant, await keyWith(selvage.operator, viewer.permissions)]) {
    await expect(user.request(sdk.CreateOrganizationDocument, { input: { name: "x" } })).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  }
});

test("a key does only what it may, and grants no more than it has", async () => {
  const manager = await keyWith(await selvage.newOrganization(), ["ORG_MANAGE", "JOBS_READ"]);
  await expect(manager.submit({ pages: [upload("a.example", 1)] })).rejects.toThrow("lacks the permission JOBS_SUBMIT");
  expect((await keyWith(manager, ["JOBS_READ", "JOBS_SUBMIT"])).errors).toMatchObject([{ path: ["permissions", "1"] }]);
  await expect(keyWith(await keyWith(manager, ["JOBS_READ"]), ["JOBS_READ"])).rejects.toThrow("ORG_MANAGE");
});

test("keys are stored only as hashes", async () => {
  const { key } = await selvage.newOrganization();
  const rows = await selvage.platform.db.selectFrom("apiKeys").selectAll().execute();
  const stored = rows.flatMap((row) => Object.values(row).map(String)).join();
  expect(stored).not.toContain(key);
  expect(stored).not.toContain(OPERATOR_KEY);
});

test("another organization's things behave like things that do not exist", async () => {
  const [owner, stranger] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const [job] = await owner.crawl([upload("secret.example", 1)]);
  const { domain } = await owner.request(sdk.DomainDocument, { name: "secret.example" });
  const { viewer } = await owner.request(sdk.ViewerDocument);
  const ids = [job.id, job.result.id, domain.id, domain.schema.id, viewer.organization.id];

  expect((await owner.request(sdk.NodesDocument, { ids })).nodes.map(({ id }) => id)).toEqual(ids);
  expect((await stranger.request(sdk.NodesDocument, { ids })).nodes).toEqual(ids.map(() => null));
  const everything = `{ jobs { nodes { id } } results { nodes { id } } domains { nodes { id } } schemas { nodes { id } }
    domain(name: "secret.example") { id } schema(domain: "secret.example", pageType: PRODUCT) { id } eventCursor }`;
  const none = { nodes: [] };
  expect(await stranger.request(everything)).toEqual({
    ...{ jobs: none, results: none, domains: none, schemas: none },
    ...{ domain: null, schema: null, eventCursor: "0" },
  });
});
