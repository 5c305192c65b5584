import { isObjectType } from "graphql";
import { describe, expect, test } from "vitest";
import { schema } from "../../src/graphql/index.ts";
import * as sdk from "../../src/sdk/index.ts";
import { PERMISSIONS } from "../../src/services/runtime/caller.ts";
import { runSelvage, userOf } from "../kit/selvage.ts";
import { upload } from "../kit/shop.ts";

const selvage = await runSelvage();
const [owner, stranger] = [await selvage.newOrganization(), await selvage.newOrganization()];

const SITE = 'domain: "secret.example", pageType: PRODUCT';
const ATTRIBUTES = 'attributes: [{ name: "heading", type: TEXT, xpaths: ["//h1"] }]';
const ATTRIBUTE = 'attribute: { name: "title", type: TEXT, xpaths: ["//h1"] }';
const first = async (field, selection) =>
  Object.values((await owner.request(`mutation { made: ${field} { ${selection} { id } } }`)).made)[0].id;

const [job] = await owner.crawl([upload("secret.example", 1)]);
const { domain } = await owner.request(sdk.DomainDocument, { name: "secret.example" });

const workflowId = await first('createWorkflow(input: { name: "Prices" })', "workflow");
const receiver = new URL("/no-receiver", selvage.url);
const webhookId = await first(`createWebhook(input: { url: "${receiver}", events: [RUN_FINISHED] })`, "webhook");
const exportId = await first('createSavedExport(input: { name: "Prices" })', "savedExport");
const runId = await first(`runWorkflow(input: { id: "${workflowId}" })`, "run");

/** The id of one of the owner's things, for each type of node. */
const IDS = {
  Workflow: workflowId,
  WorkflowRun: runId,
  Webhook: webhookId,
  Delivery: (await owner.request(sdk.WebhooksDocument)).webhooks[0].deliveries.nodes[0].id,
  Job: job.id,
  Result: job.result.id,
  Item: (await owner.request("{ items { product { nodes { id } } } }")).items.product.nodes[0].id,
  Domain: domain.id,
  ExtractionSchema: domain.schema.id,
  Organization: (await owner.request(sdk.ViewerDocument)).viewer.organization.id,
  Override: await first(`setOverride(input: { ${SITE}, ${ATTRIBUTES} })`, "override"),
  Reextraction: await first(`reextract(input: { ${SITE} })`, "reextraction"),
  ApiKey: await first('createApiKey(input: { name: "Spare", permissions: [ORG_MANAGE] })', "apiKey"),
};
const FLOWS = ["WORKFLOWS_READ"];
const NODE_NEEDS = {
  Organization: [],
  ApiKey: ["ORG_MANAGE"],
  Workflow: FLOWS,
  WorkflowRun: FLOWS,
  Webhook: FLOWS,
  Delivery: [...FLOWS, "JOBS_READ"],
};
const WRITE = ["WORKFLOWS_WRITE"];
const onWorkflow = (more = "") => `(input: { id: "${workflowId}" ${more} }) { errors { code } }`;
const ON_JOB = `(input: { ids: ["${job.id}"] }) { count }`;

const READ = ["JOBS_READ"];
const TEACH = ["WORKFLOWS_WRITE", "JOBS_READ"];
const EMPTY = { nodes: [] };
const LISTED = "{ nodes { id } }";
const REPLAYED = '(after: "0") { cursor }';
const ERRORS = "{ errors { code } }";
const NOT_FOUND = { errors: [{ code: "NOT_FOUND" }] };

/** For each root field: its arguments and selection, the permissions that it needs, and what a stranger gets. */
const TABLE = {
  Query: {
    viewer: ["{ isOperator }", []],
    pageTypes: ["{ pageType }", []],
    pageTypePresets: ["{ preset }", []],
    node: [`(id: "${IDS.Job}") { id }`, READ, null],
    nodes: [`(ids: ["${IDS.Result}"]) { id }`, READ, [null]],
    domain: ['(name: "secret.example") { id }', READ, null],
    sites: ["{ nodes { pageType } }", READ, EMPTY],
    domains: [LISTED, READ, EMPTY],
    schema: [`(${SITE}) { id }`, READ, null],
    schemas: [LISTED, READ, EMPTY],
    job: [`(id: "${IDS.Job}") { id }`, READ, null],
    jobs: [LISTED, READ, EMPTY],
    jobCount: ["", READ, 0],
    doubts: ["{ field }", READ, []],
    results: [LISTED, READ, EMPTY],
    items: [
      `{ product { totalCount nodes { id } groups { count } } changes { totalCount nodes { kind } } }`,
      READ,
      { product: { totalCount: 0, nodes: [], groups: [] }, changes: { totalCount: 0, nodes: [] } },
    ],
    savedExports: ["{ id }", FLOWS, []],
    reextractions: [LISTED, READ, EMPTY],
    apiKeys: ["{ nodes { name } }", ["ORG_MANAGE"], { nodes: [{ name: "First key" }] }],
    workflow: [`(id: "${workflowId}") { id }`, FLOWS, null],
    workflows: [LISTED, FLOWS, EMPTY],
    webhooks: ["{ id }", FLOWS, []],
    proxies: ["", FLOWS],
    storage: ["{ jobs pageBytes }", READ, { jobs: 0, pageBytes: 0 }],
    backlog: ["{ jobs }", READ, { jobs: 0 }],
    eventCursor: ["", READ, "0"],
  },
  Subscription: {
    jobFinished: [REPLAYED, READ],
    scoreChanged: [REPLAYED, READ],
    schemaPublished: [REPLAYED, READ],
    runFinished: [REPLAYED, READ],
    resultRevised: [REPLAYED, READ],
    itemChanged: [REPLAYED, READ],
  },
  Mutation: {
    definePageType: [`(input: { name: "Post", preset: DISCUSSION_THREAD, fields: [] }) ${ERRORS}`, WRITE],
    deletePageType: ["(input: { pageType: PRODUCT }) { deleted }", WRITE, { deleted: false }],
    testXPath: [`(input: { ${SITE}, jobId: "${IDS.Job}", ${ATTRIBUTES} }) ${ERRORS}`, TEACH, NOT_FOUND],
    suggestSelectors: [
      `(input: { jobId: "${IDS.Job}", field: "heading", element: "/*[1]/*[2]/*[2]/*[1]" }) ${ERRORS}`,
      TEACH,
      NOT_FOUND,
    ],
    teachSchema: [
      `(input: { examples: [{ jobId: "${IDS.Job}", values: { maker: "Millrace" } }] }) ${ERRORS}`,
      TEACH,
      NOT_FOUND,
    ],
    pinSchema: [`(input: { id: "${IDS.ExtractionSchema}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    unpinSchema: [`(input: { id: "${IDS.ExtractionSchema}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    rollBackSchema: [`(input: { id: "${IDS.ExtractionSchema}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    removeTaughtFields: [`(input: { ${SITE}, fields: ["was"] }) ${ERRORS}`, TEACH, NOT_FOUND],
    reextract: [`(input: { ${SITE} }) { reextraction { total } }`, ["JOBS_SUBMIT"], { reextraction: { total: 0 } }],
    previewOverrideField: [
      `(input: { ${SITE}, ${ATTRIBUTE} }) { preview { stored } }`,
      TEACH,
      { preview: { stored: 0 } },
    ],
    deleteOverrideField: [`(input: { ${SITE}, name: "heading" }) { deleted }`, WRITE, { deleted: false }],
    deleteOverride: [`(input: { ${SITE} }) { deleted }`, ["WORKFLOWS_WRITE"], { deleted: false }],
    setOverrideField: [`(input: { ${SITE}, ${ATTRIBUTE} }) ${ERRORS}`, WRITE],
    setOverride: [`(input: { ${SITE}, ${ATTRIBUTES} }) ${ERRORS}`, ["WORKFLOWS_WRITE"]],
    submitJobs: [`(input: { pages: [{ url: "https://secret.example/", html: "<p>" }] }) ${ERRORS}`, ["JOBS_SUBMIT"]],
    createWorkflow: [
      `(input: { name: "x", follow: { workflowId: "${workflowId}" }, extractor: { pageType: SERP } }) ${ERRORS}`,
      WRITE,
      NOT_FOUND,
    ],
    updateWorkflow: [onWorkflow(), WRITE, NOT_FOUND],
    pauseWorkflow: [onWorkflow(), WRITE, NOT_FOUND],
    resumeWorkflow: [onWorkflow(), WRITE, NOT_FOUND],
    runWorkflow: [onWorkflow(), ["JOBS_SUBMIT"], NOT_FOUND],
    addWorkflowUrls: [onWorkflow('pages: [{ url: "https://secret.example/" }]'), WRITE, NOT_FOUND],
    removeWorkflowUrls: [onWorkflow("urls: []"), WRITE, NOT_FOUND],
    createWebhook: [`(input: { url: "${receiver}", workflowId: "${workflowId}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    createSavedExport: [`(input: { name: "x" }) ${ERRORS}`, TEACH],
    deleteSavedExport: [`(input: { id: "${exportId}" }) ${ERRORS}`, WRITE, NOT_FOUND],
    redeliver: [`(input: { id: "${IDS.Delivery}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    enableWebhook: [`(input: { id: "${webhookId}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    updateWebhook: [`(input: { id: "${webhookId}", url: "${receiver}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    testWebhook: [`(input: { id: "${webhookId}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    redeliverFailing: [`(input: { id: "${webhookId}" }) ${ERRORS}`, TEACH, NOT_FOUND],
    crawlSite: [`(input: { url: "${receiver}" }) ${ERRORS}`, [...WRITE, "JOBS_SUBMIT"]],
    mapSite: [`(input: { url: "${receiver}" }) ${ERRORS}`, [...WRITE, "JOBS_SUBMIT"]],
    cancelRun: [`(input: { id: "${runId}" }) ${ERRORS}`, ["JOBS_SUBMIT"], NOT_FOUND],
    deleteWebhook: [`(input: { id: "${webhookId}" }) ${ERRORS}`, WRITE, NOT_FOUND],
    deleteWorkflow: [onWorkflow(), WRITE, NOT_FOUND],
    cancelJobs: [ON_JOB, ["JOBS_SUBMIT"], { count: 0 }],
    retryJobs: [ON_JOB, ["JOBS_SUBMIT"], { count: 0 }],
    deleteJobs: [ON_JOB, ["ORG_MANAGE"], { count: 0 }],
    setModelAccess: [`(input: { sendsPrivatePagesToModel: false }) ${ERRORS}`, ["ORG_MANAGE"]],
    discoverSchema: [
      `(input: { domain: "none.example", pageType: PRODUCT }) ${ERRORS}`,
      ["WORKFLOWS_WRITE", "JOBS_READ"],
    ],
    setRetention: [`(input: { pageDays: null }) ${ERRORS}`, ["ORG_MANAGE"]],
    createApiKey: [`(input: { name: "x", permissions: [ORG_MANAGE] }) ${ERRORS}`, ["ORG_MANAGE"]],
    expireApiKey: [`(input: { id: "${IDS.ApiKey}", at: "2999-01-01T00:00:00Z" }) ${ERRORS}`, ["ORG_MANAGE"], NOT_FOUND],
    revokeApiKey: [`(input: { id: "${IDS.ApiKey}" }) ${ERRORS}`, ["ORG_MANAGE"], NOT_FOUND],
    createOrganization: [`(input: { name: "x" }) ${ERRORS}`, "operator"],
  },
};

const keys = new Map();
async function holderOf(permissions) {
  const input = { name: "Test", permissions };
  if (!keys.has(`${permissions}`))
    keys.set(`${permissions}`, (await owner.request(sdk.CreateApiKeyDocument, { input })).createApiKey.secret);
  return userOf(selvage.url, keys.get(`${permissions}`));
}

async function send(user, operation) {
  if (!operation.startsWith("subscription")) return user.request(operation);
  for await (const event of user.subscribe(operation)) return event;
}

async function expectNeeds(operation, needs) {
  await expect(send(userOf(selvage.url, ""), operation)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  for (const lacking of PERMISSIONS) {
    const reply = send(await holderOf(PERMISSIONS.filter((permission) => permission !== lacking)), operation);
    if (needs === "operator") await expect(reply).rejects.toThrow("operator's key");
    else if (needs.includes(lacking))
      await expect(reply).rejects.toMatchObject({ code: "FORBIDDEN", message: expect.stringContaining(lacking) });
    else await expect(reply).resolves.toBeDefined();
  }
}

test("the tables leave out no root field and no type of node", () => {
  for (const [root, fields] of Object.entries(TABLE)) {
    expect(Object.keys(fields).sort()).toEqual(Object.keys(schema.getType(root).getFields()).sort());
  }
  expect(Object.keys(IDS).sort()).toEqual(
    schema.getPossibleTypes(schema.getType("Node")).filter(isObjectType).map(String).sort(),
  );
});

test.each(Object.entries(IDS))("a node of type %s", async (type, id) => {
  const operation = `{ node(id: "${id}") { __typename } }`;
  expect(await owner.request(operation)).toEqual({ node: { __typename: type } });
  expect(await stranger.request(operation)).toEqual({ node: null });
  await expectNeeds(operation, NODE_NEEDS[type] ?? READ);
});

describe.each(Object.entries(TABLE))("%s", (root, fields) => {
  test.each(Object.entries(fields))("%s", async (name, [rest, needs, ...forStranger]) => {
    const operation = `${root.toLowerCase()} { ${name} ${rest} }`;
    if (forStranger.length > 0) expect((await stranger.request(operation))[name]).toEqual(forStranger[0]);
    await expectNeeds(operation, needs);
  });
});

const NESTED = {
  layoutSamples: "(pageType: PRODUCT) { id }",
  schema: "(pageType: PRODUCT) { id }",
  override: "(pageType: PRODUCT) { id }",
  attributes: "(pageType: PRODUCT) { name }",
  health: "(pageType: PRODUCT) { state }",
  history: "(pageType: PRODUCT) { results }",
  pageTypes: "",
  versions: LISTED,
  runs: "{ nodes { trigger } }",
};

test("a domain that two organizations use shows each only its own, and nothing to a key that may not read", async () => {
  expect(Object.keys(schema.getType("Domain").getFields()).sort()).toEqual(
    ["id", "name", ...Object.keys(NESTED)].sort(),
  );
  const submit = (selection) =>
    `mutation { submitJobs(input: { pages: [{ url: "https://secret.example/", html: "<p>" }], waitSeconds: 20 }) { jobs { ${selection} } } }`;
  const everything = Object.entries(NESTED).map(([name, rest]) => name + rest);

  const { submitJobs } = await stranger.request(submit(`domain { ${everything} }`));
  expect(submitJobs.jobs[0].domain).toEqual({
    schema: null,
    override: null,
    attributes: [],
    health: null,
    history: [],
    pageTypes: [],
    layoutSamples: [],
    versions: EMPTY,
    runs: EMPTY,
  });
  for (const selection of [
    ...everything.map((field) => `domain { ${field} }`),
    "html",
    "result { id }",
    "revisions { id }",
  ]) {
    await expect((await holderOf(["JOBS_SUBMIT"])).request(submit(selection))).rejects.toThrow("JOBS_READ");
  }
});
