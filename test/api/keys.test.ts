import { expect, onTestFinished, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { ensureOperator } from "../../src/services/accounts/organizations.ts";
import { OPERATOR_KEY, runSelvage, userOf } from "../kit/selvage.ts";
import { upload } from "../kit/shop.ts";

const selvage = await runSelvage();

async function newKey(owner, input) {
  const { createApiKey } = await owner.request(sdk.CreateApiKeyDocument, { input: { name: "Robot", ...input } });
  return { ...userOf(selvage.url, createApiKey.secret), ...createApiKey };
}
const keysOf = async (owner) => (await owner.request(sdk.ApiKeysDocument)).apiKeys.nodes;
const revoke = async (owner, id) => (await owner.request(sdk.RevokeApiKeyDocument, { input: { id } })).revokeApiKey;
const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

test("a request with no key is answered 401", async () => {
  const body = JSON.stringify({ query: "{ pageTypes { pageType } }" });
  const response = await fetch(selvage.url, { method: "POST", headers: { "content-type": "application/json" }, body });
  expect(response.status).toBe(401);
  expect((await response.json()).errors).toMatchObject([{ message: expect.stringContaining("Authorization: Bearer") }]);
});

test("keys are stored only as hashes", async () => {
  const { key } = await selvage.newOrganization();
  const rows = await selvage.platform.db.selectFrom("apiKeys").selectAll().execute();
  const stored = rows.flatMap((row) => Object.values(row).map(String)).join();
  expect(stored).not.toContain(key);
  expect(stored).not.toContain(OPERATOR_KEY);
});

test("roles are presets, and keys are listed with their last use", async () => {
  const owner = await selvage.newOrganization();
  const viewer = await newKey(owner, { role: "VIEWER" });
  await newKey(owner, { role: "EDITOR" });
  await viewer.request(sdk.ViewerDocument);
  expect(await keysOf(owner)).toMatchObject([
    { permissions: ["JOBS_READ", "JOBS_SUBMIT", "WORKFLOWS_READ", "WORKFLOWS_WRITE"], lastUsedAt: null },
    { permissions: ["JOBS_READ", "WORKFLOWS_READ"], lastUsedAt: expect.any(String) },
    { name: "First key" },
  ]);
});

test("a key grants, and takes away, no more than it has", async () => {
  const owner = await selvage.newOrganization();
  const expiresAt = inSeconds(3600);
  const manager = await newKey(owner, { permissions: ["ORG_MANAGE", "JOBS_READ"], expiresAt });
  await expect(newKey(manager, { role: "VIEWER" })).rejects.toThrow("lacks the permission WORKFLOWS_READ");
  expect((await newKey(manager, { permissions: ["JOBS_READ"] })).apiKey.expiresAt).toBe(expiresAt);
  await expect(revoke(manager, (await keysOf(owner)).at(-1).id)).rejects.toMatchObject({ code: "FORBIDDEN" });
  const { expireApiKey } = await manager.request(sdk.ExpireApiKeyDocument, {
    input: { id: manager.apiKey.id, at: inSeconds(9000) },
  });
  expect(expireApiKey.apiKey.expiresAt).toBe(expiresAt);
  expect(
    (await (await newKey(selvage.operator, { role: "OWNER" })).request(sdk.ViewerDocument)).viewer.isOperator,
  ).toBe(false);
});

test("an organization cannot lock itself out", async () => {
  const owner = await selvage.newOrganization();
  const [{ id }] = await keysOf(owner);
  expect((await revoke(owner, id)).errors).toMatchObject([{ message: expect.stringContaining("nobody could manage") }]);
  await newKey(owner, { role: "OWNER" });
  expect((await revoke(owner, id)).apiKey.revokedAt).not.toBeNull();
});

test.each([
  ["revoked", (owner, id) => revoke(owner, id)],
  ["expired", (owner, id) => owner.request(sdk.ExpireApiKeyDocument, { input: { id, at: inSeconds(1) } })],
])("a key that is %s stops working, and its open subscription ends", async (_how, end) => {
  const owner = await selvage.newOrganization();
  const viewer = await newKey(owner, { role: "VIEWER" });
  const events = viewer.subscribe(sdk.JobFinishedDocument, { after: "0" });
  await owner.crawl([upload("shop.example", 1)], null);
  await events.next();

  const ended = expect(events.next()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  await end(owner, viewer.apiKey.id);
  await ended;
  await expect(viewer.request(sdk.ViewerDocument)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
});

test("a key that may only write gets the workflow that it creates", async () => {
  const owner = await selvage.newOrganization();
  const input = { name: "Deploy", permissions: ["WORKFLOWS_WRITE"] };
  const writer = userOf(selvage.url, (await owner.request(sdk.CreateApiKeyDocument, { input })).createApiKey.secret);
  const { createWorkflow } = await writer.request(sdk.CreateWorkflowDocument, { input: { name: "Prices" } });
  expect(createWorkflow.workflow).toMatchObject({ name: "Prices", urlCount: 0 });
});

test("replacing the operator's key ends the subscriptions of the old one", async () => {
  const { eventCursor: after } = await selvage.operator.request(sdk.EventCursorDocument);
  const events = selvage.operator.subscribe(sdk.JobFinishedDocument, { after });
  await selvage.operator.crawl([upload("shop.example", 1)], null);
  await events.next();

  const ended = expect(events.next()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  onTestFinished(() => ensureOperator(selvage.platform, OPERATOR_KEY));
  await ensureOperator(selvage.platform, "another");
  await ended;
});
