import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../src/net/chromium.ts";
import { afterThisFile } from "../kit/clean-up.ts";

const executable = findChromium(process.env.SELVAGE_CHROMIUM);

/** Without Chromium these tests are skipped, but in CI they run, and fail. */
export const dashboardTest = test.skipIf(!executable && process.env.CI !== "true");

let launching: Promise<Browser> | undefined;
/** A new profile costs Chromium a window and a fresh compilation of the dashboard, so a file's tests hand theirs on. */
const idleProfiles = [];

async function launch() {
  afterThisFile(async () => {
    const browser = launching;
    launching = undefined;
    idleProfiles.length = 0;
    await (await browser).close();
  });
  return chromium.launch({ executablePath: executable, args: ["--disable-gpu"] });
}

async function newProfile() {
  launching ??= launch();
  const viewport = { width: 1400, height: 900 };
  const context = await (await launching).newContext({
    viewport,
    locale: "en-GB",
    reducedMotion: "reduce",
    timezoneId: "Europe/Berlin",
  });
  context.setDefaultTimeout(60_000);
  // This blank tab keeps the window open.
  return { context, devtools: await context.newCDPSession(await context.newPage()) };
}

/**
 * Opens a link in a tab of its own, with nothing stored and no other tab of the dashboard beside it. The test fails if
 * the page throws, breaks its policy or asks another host for anything.
 */
export async function openLink(link) {
  const profile = idleProfiles.pop() ?? (await newProfile());
  const page = await profile.context.newPage();
  const [requests, faults] = [[], []];
  const onRequest = (request) => requests.push(request.url());
  profile.context.on("request", onRequest);
  page.on("websocket", onRequest);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.accept() : faults.push(dialog.message())));
  await page.exposeFunction("reportViolation", (directive) => faults.push(directive));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => reportViolation(event.violatedDirective)),
  );
  const { origin, host } = new URL(link);
  onTestFinished(async () => {
    await page.close();
    profile.context.off("request", onRequest);
    await profile.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
    idleProfiles.push(profile);
    expect(faults).toEqual([]);
    expect(requests.filter((url) => new URL(url).host !== host)).toEqual([]);
  });
  await page.goto(link);
  return Object.assign(page, { asked: requests });
}

export function openAs(selvage, { key }, path) {
  return openLink(new URL(`${path}#key=${key}`, selvage.url).href);
}

/** Asking as often as `expect.poll` does would take the processor from the work that is waited for. */
export const soon = (read, options) => expect.poll(read, { interval: 200, ...options });

/** One field of some jobs' results. */
export async function storedValues(user, jobs, field) {
  const query =
    "query ($ids: [ID!]!, $field: String!) { nodes(ids: $ids) { ... on Job { result { value(field: $field) } } } }";
  const { nodes } = await user.request(query, { ids: jobs.map(({ id }) => id), field });
  return nodes.map(({ result }) => result.value);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const textOf = (locator) => soon(async () => (await locator.allInnerTexts()).join("\n"));
export const storedPage = (page) => page.frameLocator("iframe");

/** The frame takes no events, so the click goes to the place where the text is. */
export async function clickStored(page, text) {
  const { x, y, width, height } = await storedPage(page).getByText(text, { exact: true }).boundingBox();
  await page.mouse.click(x + Math.min(width / 2, 10), y + height / 2);
}

/** What axe finds on the screen as it stands: by default what is serious or critical. */
export async function seriousFaults(page, impacts = ["serious", "critical"], options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (own) => (await window.axe.run({ iframes: false, resultTypes: ["violations"], ...own })).violations,
    options,
  );
  return violations
    .filter(({ impact }) => impacts.includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
/** A theme changes only colours, and a width changes none, so each look runs the rules that it can break. */
const LOOKS = [
  ["dark", 375, { rules: Object.fromEntries(COLOUR_RULES.map((id) => [id, { enabled: false }])) }],
  ["dark", 1400, { runOnly: COLOUR_RULES }],
  ["light", 1400, {}],
];

/** In each look, the screen passes axe and fits its width. SCREENSHOTS names a folder for a picture of each. */
export async function audit(page, name, impacts) {
  await soon(() => page.getByLabel("Loading").count()).toBe(0);
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  for (const [colorScheme, width, rules] of LOOKS) {
    const look = `${name}, ${colorScheme}, ${width}`;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    expect.soft(await seriousFaults(page, impacts, rules), look).toEqual([]);
    await soon(() => page.evaluate(() => document.documentElement.scrollWidth), { message: look }).toBe(width);
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      await page.screenshot({
        path: `${SCREENSHOTS}/${look.replace(/\W+/g, "-")}.png`,
        fullPage: true,
        caret: "initial",
      });
  }
}
