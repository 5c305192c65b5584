import type { CredentialNames, Feed, FetchSettings, Following, Schedule } from "../../db/workflow-tables.ts";
import { patternProblem } from "../../engine/extract/field-rules.ts";
import { checkSelector } from "../../engine/selectors/selectors.ts";
import { checkCookie, checkHeader } from "../../net/custom-headers.ts";
import type { Credentials, Pair } from "../jobs/fetching/credentials.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import { checkLabel, type InputPath, type UserError, userError } from "../runtime/errors.ts";
import { checkPageUrl } from "../runtime/page-input.ts";
import { checkActions } from "./actions-input.ts";
import { nextTick } from "./ticks.ts";

export interface CredentialsInput extends Credentials {
  domains: string[];
}

const MAX_FEEDS = 20;
const MAX_PAIRS = 50;
const MAX_FOLLOWED_PAGES = 1000;
const MAX_FOLLOWED_URLS = 50_000;

export function unless(isFine: boolean, path: InputPath, message: string): UserError[] {
  return isFine ? [] : [userError("INVALID_INPUT", path, message)];
}

export function problemAt(path: InputPath, problem: string | undefined): UserError[] {
  return unless(problem === undefined, path, problem ?? "");
}

function isLanguage(tag: string): boolean {
  return /^[a-z]{2,3}(?:-[a-z\d]{2,8}){0,3}$/i.test(tag);
}

export function checkFetch(
  { language, proxy, render, renderWhenNeeded, waitFor, actions = [] }: FetchSettings,
  proxies: readonly string[],
): UserError[] {
  const known =
    proxies.length > 0 ? `There are: ${proxies.join(", ")}.` : "The operator has named none in SELVAGE_PROXIES.";
  const renders = render || renderWhenNeeded === true;
  const badSelector = waitFor === null ? undefined : checkSelector({ language: "CSS", expression: waitFor });
  return [
    ...unless(
      language === null || isLanguage(language),
      ["fetch", "language"],
      "Give a language tag, such as de or en-GB.",
    ),
    ...unless(proxy === null || proxies.includes(proxy), ["fetch", "proxy"], `There is no such proxy. ${known}`),
    ...unless(renders || waitFor === null, ["fetch", "waitFor"], "waitFor needs render."),
    ...unless(renders || actions.length === 0, ["fetch", "actions"], "actions need render or renderWhenNeeded."),
    ...checkActions(actions),
    ...checkLabel(waitFor, ["fetch", "waitFor"]),
    ...(badSelector ? [userError("INVALID_SELECTOR", ["fetch", "waitFor"], badSelector.message)] : []),
  ];
}

export function checkCredentials({ domains, headers, cookies }: CredentialsInput): UserError[] {
  return [
    ...unless(
      domains.length > 0,
      ["credentials", "domains"],
      "Name the domains that may be sent these headers and cookies.",
    ),
    ...unless(
      domains.length + headers.length + cookies.length <= MAX_PAIRS,
      ["credentials"],
      `Give at most ${MAX_PAIRS} domains, headers and cookies.`,
    ),
    ...domains.flatMap((domain, index) =>
      unless(Boolean(parseDomain(domain)), ["credentials", "domains", index], badDomain(domain).message),
    ),
    ...headers.flatMap(({ name, value }, index) =>
      problemAt(["credentials", "headers", index], checkHeader(name, value)),
    ),
    ...cookies.flatMap(({ name, value }, index) =>
      problemAt(["credentials", "cookies", index], checkCookie(name, value)),
    ),
  ];
}

export function namesOf({ domains, headers, cookies }: CredentialsInput): CredentialNames {
  const names = (pairs: Pair[]): string[] => pairs.map(({ name }) => name);
  return {
    domains: domains.flatMap((domain) => parseDomain(domain) ?? []),
    headers: names(headers),
    cookies: names(cookies),
  };
}

export function checkSchedule(schedule: Schedule): UserError[] {
  try {
    Intl.DateTimeFormat("en", { timeZone: schedule.timeZone });
  } catch {
    return unless(false, ["schedule", "timeZone"], "Give an IANA time zone, such as Europe/Berlin.");
  }
  const path = ["schedule", "cron"];
  const unstorable = checkLabel(schedule.cron, path);
  if (unstorable.length > 0) return unstorable;
  if (!/^(?:@\w+|\S+(?:\s+\S+){4})$/.test(schedule.cron.trim()))
    return unless(false, path, 'Give five fields, such as "30 6 * * MON-FRI", or @daily.');
  try {
    return unless(nextTick(schedule, new Date()) !== null, path, "This schedule never comes round.");
  } catch (error) {
    return unless(false, path, (error as Error).message);
  }
}

export function checkFeeds(feeds: readonly Feed[]): UserError[] {
  if (feeds.length > MAX_FEEDS)
    return [userError("TOO_LARGE", ["feeds"], `A workflow may have at most ${MAX_FEEDS} feeds.`)];
  return feeds.flatMap(({ url, pattern }, index) => [
    ...checkPageUrl(url, ["feeds", index, "url"]),
    ...problemAt(["feeds", index, "pattern"], patternProblem(pattern ?? "")),
  ]);
}

export function checkFollowing({ maxPages, maxUrls, pattern }: Following, isList: boolean): UserError[] {
  return [
    ...unless(isList, ["follow"], "Following needs an extractor with a page type that has rows, such as LINK_LIST."),
    ...unless(
      maxPages >= 1 && maxPages <= MAX_FOLLOWED_PAGES,
      ["follow", "maxPages"],
      `maxPages is from 1 to ${MAX_FOLLOWED_PAGES}.`,
    ),
    ...unless(
      maxUrls >= 1 && maxUrls <= MAX_FOLLOWED_URLS,
      ["follow", "maxUrls"],
      `maxUrls is from 1 to ${MAX_FOLLOWED_URLS}.`,
    ),
    ...problemAt(["follow", "pattern"], patternProblem(pattern ?? "")),
  ];
}
