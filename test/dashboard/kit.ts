import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../src/net/chromium.ts";
import { afterThisFile } from "../kit/clean-up.ts";

const executable = findChromium(process.env.SELVAGE_CHROMIUM);

/** Without Chromium these tests are skipped, but in CI they run, and fail. */
export const dashboardTest = test.skipIf(!executable && process.env.CI !== "true");

let launching: Promise<Browser> | undefined;

async function launch() {
  afterThisFile(async () => {
    const browser = launching;
    launching = undefined;
    await (await browser).close();
  });
  return chromium.launch({ executablePath: executable });
}

/** Opens a link in a new profile. The test fails if the page throws, breaks its policy or asks another host for anything. */
export async function openLink(link, options = {}) {
  launching ??= launch();
  const context = await (await launching).newContext({
    viewport: { width: 1400, height: 900 },
    locale: "en-GB",
    ...options,
  });
  context.setDefaultTimeout(40_000);
  const page = await context.newPage();
  const [requests, faults] = [[], []];
  context.on("request", (request) => requests.push(request.url()));
  page.on("websocket", (socket) => requests.push(socket.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.accept() : faults.push(dialog.message())));
  await page.exposeFunction("reportViolation", (directive) => faults.push(directive));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => reportViolation(event.violatedDirective)),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
    expect(requests.filter((url) => new URL(url).host !== new URL(link).host)).toEqual([]);
  });
  await page.goto(link);
  return Object.assign(page, { asked: requests, faults });
}

export function openAs(selvage, { key }, path, options) {
  return openLink(new URL(`${path}#key=${key}`, selvage.url).href, options);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const textOf = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join("\n"));
export const storedPage = (page) => page.frameLocator("iframe");

/** The frame takes no events, so the click goes to the place where the text is. */
export async function clickStored(page, text) {
  const { x, y, width, height } = await storedPage(page).getByText(text, { exact: true }).boundingBox();
  await page.mouse.click(x + Math.min(width / 2, 10), y + height / 2);
}

/** What axe finds on the screen as it stands: by default what is serious or critical. */
export async function seriousFaults(page, impacts = ["serious", "critical"]) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impacts.includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

const LOOKS = [
  ["dark", 375],
  ["dark", 1400],
  ["light", 1400],
];

/** In each look, the screen passes axe and fits its width. SCREENSHOTS names a folder for a picture of each. */
export async function audit(page, name, impacts) {
  await expect.poll(() => page.getByLabel("Loading").count()).toBe(0);
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  for (const [colorScheme, width] of LOOKS) {
    const look = `${name}, ${colorScheme}, ${width}`;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    expect.soft(await seriousFaults(page, impacts), look).toEqual([]);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), { message: look }).toBe(width);
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      await page.screenshot({
        path: `${SCREENSHOTS}/${look.replace(/\W+/g, "-")}.png`,
        fullPage: true,
        caret: "initial",
      });
  }
}
