import type { CredentialNames, Feed, FetchSettings, Following, Schedule } from "../services/workflows/reading.ts";
import { AttributeInput } from "./attribute.ts";
import { builder } from "./builder.ts";
import { extractorFields } from "./page-type.ts";
import { WorkflowRef } from "./refs.ts";

export const FetchSettingsRef = builder.objectRef<FetchSettings>("FetchSettings").implement({
  fields: (t) => ({
    language: t.exposeString("language", { nullable: true }),
    proxy: t.exposeString("proxy", { nullable: true }),
    render: t.exposeBoolean("render"),
    waitFor: t.exposeString("waitFor", { nullable: true }),
  }),
});

export const FetchInput = builder.inputType("FetchInput", {
  fields: (t) => ({
    language: t.string({ description: "Sent as Accept-Language, such as de-DE." }),
    proxy: t.string({ description: "One of Query.proxies." }),
    render: t.boolean({
      required: true,
      defaultValue: false,
      description: "Run the page's scripts in Chromium first.",
    }),
    waitFor: t.string({ description: "A CSS selector that a rendered page must come to match." }),
  }),
});

export const CredentialNamesRef = builder.objectRef<CredentialNames>("CredentialNames").implement({
  description: "Values are never read back.",
  fields: (t) => ({
    domains: t.exposeStringList("domains"),
    headers: t.exposeStringList("headers"),
    cookies: t.exposeStringList("cookies"),
  }),
});

const PairInput = builder.inputType("NameValueInput", {
  fields: (t) => ({ name: t.string({ required: true }), value: t.string({ required: true }) }),
});

export const CredentialsInput = builder.inputType("CredentialsInput", {
  description: "Headers and cookies. Pages fetched with them teach only your own schemas.",
  fields: (t) => ({
    domains: t.stringList({
      required: true,
      description: "They are sent to these alone, and never on after a redirect to another host.",
    }),
    headers: t.field({ type: [PairInput], required: true, defaultValue: [] }),
    cookies: t.field({ type: [PairInput], required: true, defaultValue: [] }),
  }),
});

export const ScheduleRef = builder.objectRef<Schedule>("Schedule").implement({
  fields: (t) => ({ cron: t.exposeString("cron"), timeZone: t.exposeString("timeZone") }),
});

export const ScheduleInput = builder.inputType("ScheduleInput", {
  fields: (t) => ({
    cron: t.string({ required: true, description: 'Five fields, such as "30 6 * * MON-FRI".' }),
    timeZone: t.string({ required: true, defaultValue: "UTC" }),
  }),
});

export const FeedRef = builder.objectRef<Feed>("Feed").implement({
  fields: (t) => ({
    url: t.exposeString("url"),
    onlyNew: t.exposeBoolean("onlyNew"),
    pattern: t.exposeString("pattern", { nullable: true }),
  }),
});

const ONLY_NEW = {
  required: true,
  defaultValue: false,
  description: "Leave out URLs that the workflow was handed before, unless they failed.",
} as const;
const PATTERN = { description: "Only URLs that match this, in RE2's syntax." };

export const FeedInput = builder.inputType("FeedInput", {
  description: "A sitemap, a sitemap index, or an RSS or Atom feed, read at every run.",
  fields: (t) => ({ url: t.string({ required: true }), onlyNew: t.boolean(ONLY_NEW), pattern: t.string(PATTERN) }),
});

export const FollowingRef = builder.objectRef<Following>("Following").implement({
  fields: (t) => ({
    maxPages: t.exposeInt("maxPages"),
    workflow: t.field({
      type: WorkflowRef,
      nullable: true,
      resolve: ({ workflowId }, _args, { load }) => (workflowId ? load.workflow(workflowId) : null),
    }),
    onlyNew: t.exposeBoolean("onlyNew"),
    pattern: t.exposeString("pattern", { nullable: true }),
    maxUrls: t.exposeInt("maxUrls"),
  }),
});

export const FollowInput = builder.inputType("FollowInput", {
  description: "For list pages. The limits hold for each submitted URL, with the pages that follow it.",
  fields: (t) => ({
    maxPages: t.int({
      required: true,
      defaultValue: 10,
      description: "How many pages to read by next_page_url, the first included.",
    }),
    workflowId: t.id({ description: "The workflow that the rows' URLs are submitted to." }),
    onlyNew: t.boolean(ONLY_NEW),
    pattern: t.string(PATTERN),
    maxUrls: t.int({ required: true, defaultValue: 1000 }),
  }),
});

export const WorkflowExtractorInput = builder.inputType("WorkflowExtractorInput", {
  fields: (t) => ({
    ...extractorFields(t),
    attributes: t.field({
      type: [AttributeInput],
      description: "For all its domains. A domain's override of the same name goes first.",
    }),
  }),
});
