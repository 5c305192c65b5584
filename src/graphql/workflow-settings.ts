import type { PageAction } from "../engine/page/page-action.ts";
import type { CredentialNames, Feed, FetchSettings, Following, Schedule } from "../services/workflows/reading.ts";
import { AttributeInput } from "./attribute.ts";
import { builder } from "./builder.ts";
import { extractorFields } from "./page-type.ts";
import { WorkflowRef } from "./refs.ts";

const PageActionKind = builder.enumType("PageActionKind", {
  values: {
    CLICK: { description: "Click the first visible match of the selector." },
    CLICK_UNTIL_DONE: { description: "Click it again and again, until it is gone or adds nothing." },
    SCROLL_TO_END: { description: "Scroll to the page's end again and again, until that adds nothing." },
    FILL: { description: "Put the text into the field." },
    WAIT: { description: "Wait until a match of the selector is visible, or for the milliseconds." },
  },
});

const PageActionRef = builder.objectRef<PageAction>("PageAction").implement({
  fields: (t) => ({
    kind: t.expose("kind", { type: PageActionKind }),
    selector: t.exposeString("selector", { nullable: true }),
    text: t.exposeString("text", { nullable: true }),
    milliseconds: t.exposeInt("milliseconds", { nullable: true }),
    optional: t.exposeBoolean("optional"),
  }),
});

const PageActionInput = builder.inputType("PageActionInput", {
  fields: (t) => ({
    kind: t.field({ type: PageActionKind, required: true }),
    selector: t.string({ description: "In CSS." }),
    text: t.string({ description: "For FILL. It is not kept secret." }),
    milliseconds: t.int({ description: "For WAIT, up to 10,000. With a selector, the longest wait." }),
    optional: t.boolean({ required: true, defaultValue: false, description: "Go on if nothing matches the selector." }),
  }),
});

export const FetchSettingsRef = builder.objectRef<FetchSettings>("FetchSettings").implement({
  fields: (t) => ({
    language: t.exposeString("language", { nullable: true }),
    proxy: t.exposeString("proxy", { nullable: true }),
    render: t.exposeBoolean("render"),
    renderWhenNeeded: t.boolean({ resolve: ({ renderWhenNeeded = false }) => renderWhenNeeded }),
    waitFor: t.exposeString("waitFor", { nullable: true }),
    actions: t.field({ type: [PageActionRef], resolve: ({ actions = [] }) => actions }),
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
    renderWhenNeeded: t.boolean({
      required: true,
      defaultValue: false,
      description: "Render only the pages that turn out to need it, whatever `render` says.",
    }),
    actions: t.field({
      type: [PageActionInput],
      required: true,
      defaultValue: [],
      description: "What to do in a rendered page before it is read, in this order.",
    }),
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
