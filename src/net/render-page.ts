import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "playwright-core";
import { type HttpClient, USER_AGENT } from "./http-client.ts";
import { takeActions } from "./page-actions.ts";
import { leftHost, PageTraffic } from "./page-traffic.ts";
import { isOnHostOf, type Rendering, type RenderJob, renderFailed, renderTooLarge } from "./render-job.ts";

/** A page is finished when it has made no request for this long. */
const QUIET_MS = 500;
/** The share of the time limit after which a loaded page that never falls quiet is taken as it stands. */
const SETTLING_SHARE = 1 / 3;
/** The share that a page is given to fall quiet after an action, and that after which no action is repeated. */
const ROUND_SHARE = 1 / 10;
const ACTING_SHARE = 2 / 3;
const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[a-z\d]{2,8})*/i;

/**
 * Renders one job in a fresh context of a browser that is doing nothing else. Ends within `timeoutMs` whatever the page
 * does, and leaves the context for the caller to close. Rejects if the browser fails.
 */
export function renderPage(
  browser: Browser,
  client: HttpClient,
  job: RenderJob,
  timeoutMs: number,
): Promise<Rendering> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    let session: CDPSession | undefined;
    let lateness = "The page was not rendered";
    const timer = setTimeout(
      () => finish(renderFailed(`${lateness} within ${timeoutMs / 1000} s.`, { retryable: true })),
      timeoutMs,
    );
    const traffic = new PageTraffic(client, job, finish);

    function release(): void {
      clearTimeout(timer);
      traffic.end();
      session?.detach().catch(() => undefined);
    }

    function finish(rendering: Rendering): void {
      release();
      resolve(rendering);
    }

    async function render(): Promise<Rendering> {
      const page = await openPage(browser, job);
      page.on("crash", () => finish(renderFailed("The page crashed the browser.", { retryable: true })));
      session = await browser.newBrowserCDPSession();
      await intercept(session, page, traffic);
      const selector = job.waitFor ? page.locator(`css=${job.waitFor}`).first() : undefined;
      const quoted = JSON.stringify(job.waitFor);
      // Counting parses the selector, and on the blank page nothing else can go wrong.
      if ((await selector?.count().catch(() => -1)) === -1) {
        return renderFailed(`${quoted} is not a CSS selector.`, { retryable: false });
      }

      await page.goto(job.url, { waitUntil: "commit" });
      if (selector) {
        const general = lateness;
        lateness = `Nothing matched the selector ${quoted}`;
        await selector.waitFor({ state: "attached" });
        lateness = general;
      }
      await settle(page, traffic, timeoutMs * SETTLING_SHARE);
      const opened = {
        page,
        settle: () => settle(page, traffic, timeoutMs * ROUND_SHARE),
        hasRoom: () => performance.now() - start < timeoutMs * ACTING_SHARE && traffic.hasRoom,
      };
      const acted = await takeActions(opened, job.actions ?? []);
      if (acted.outcome === "failed") return renderFailed(acted.message, { retryable: false });
      const taken = await snapshot(page, job);
      return taken.kind === "page" && acted.outcome === "cut short" ? { ...taken, isCutShort: true } : taken;
    }

    render().then(finish, (error: unknown) => {
      release();
      reject(error);
    });
  });
}

async function openPage(browser: Browser, { language }: RenderJob): Promise<Page> {
  const context = await browser.newContext({
    userAgent: USER_AGENT,
    locale: LANGUAGE_TAG.exec(language ?? "")?.[0],
    serviceWorkers: "block",
    acceptDownloads: false,
  });
  context.setDefaultTimeout(0);
  const page = await context.newPage();
  context.on("page", (popup) => popup.close().catch(() => undefined));
  return page;
}

/**
 * Intercepts at the level of the browser, which covers every frame and worker. Playwright's own routing would not see
 * the target of a redirect, and would grant every cross-origin read.
 */
async function intercept(session: CDPSession, page: Page, traffic: PageTraffic): Promise<void> {
  const { frameTree } = await (await page.context().newCDPSession(page)).send("Page.getFrameTree");
  session.on("Fetch.requestPaused", async ({ requestId, request, resourceType, frameId }) => {
    const parts = request.postDataEntries?.map(({ bytes = "" }) => Buffer.from(bytes, "base64"));
    const answer = await traffic.answer({
      ...request,
      body: parts && Buffer.concat(parts),
      resourceType,
      isNavigation: resourceType === "Document" && frameId === frameTree.frame.id,
    });
    const refuse = (): Promise<unknown> => session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
    const reply = answer
      ? session
          .send("Fetch.fulfillRequest", {
            requestId,
            responseCode: answer.status,
            // Chromium refuses a status that it has no phrase for.
            responsePhrase: "Status",
            responseHeaders: Object.entries(answer.headers).flatMap(([name, lines = ""]) =>
              lines.split("\n").map((value) => ({ name, value })),
            ),
            body: answer.body.toString("base64"),
          })
          .catch(refuse)
      : refuse();
    // The page may have dropped the request, or be gone.
    await reply.catch(() => undefined);
  });
  await session.send("Fetch.enable");
}

async function settle(page: Page, traffic: PageTraffic, patienceMs: number): Promise<void> {
  await page.waitForLoadState("domcontentloaded");
  const start = performance.now();
  while (!page.isClosed() && (performance.now() - start < patienceMs || traffic.isLeaving)) {
    // This returns only once a busy script has let go, and so has sent its requests. A navigation makes it throw.
    await page.evaluate("0").catch(() => undefined);
    await sleep(QUIET_MS / 5);
    if (Math.min(traffic.quietMs, performance.now() - start) >= QUIET_MS) break;
  }
  await page.waitForLoadState("domcontentloaded");
}

async function snapshot(page: Page, job: RenderJob): Promise<Rendering> {
  const tooLarge = renderTooLarge(`The rendered page is larger than the limit of ${job.maxBytes} bytes.`);
  // Measured in the browser first, so that a huge page is never copied out of it.
  if (Number(await page.evaluate("document.documentElement?.outerHTML.length")) > job.maxBytes) return tooLarge;
  const html = await page.content();
  const url = page.url();
  if (!isOnHostOf(job, url)) return leftHost(url);
  return Buffer.byteLength(html) > job.maxBytes ? tooLarge : { kind: "page", html, url };
}
