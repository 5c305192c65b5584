import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { findChromium } from "../../src/net/chromium.ts";

const executable = findChromium(process.env.SELVAGE_CHROMIUM);

/** Without Chromium these tests are skipped, but in CI they run, and fail. */
export const dashboardTest = test.skipIf(!executable && process.env.CI !== "true");

vi.setConfig({ testTimeout: 120_000 });

let launching: Promise<Browser> | undefined;
afterAll(async () => (await launching)?.close());

/** Opens a link in a new profile. The test fails if the page throws, breaks its policy or asks another host for anything. */
export async function openLink(link, options = {}) {
  launching ??= chromium.launch({ executablePath: executable });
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

/** What axe finds serious or critical on the screen as it stands. */
export async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
