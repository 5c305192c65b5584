import type { Browser } from "playwright-core";
import { findChromium, isSandboxFailure, launchChromium } from "./chromium.ts";
import { limitConcurrency } from "./concurrency-limit.ts";
import type { HttpClient } from "./http-client.ts";
import { type Rendering, type RenderJob, renderFailed } from "./render-job.ts";
import { renderPage } from "./render-page.ts";

export { findChromium, type Rendering, type RenderJob };

export interface BrowserPool {
  /** Waits for a free browser. Every request that the page makes goes through `client`. */
  render(client: HttpClient, job: RenderJob): Promise<Rendering>;
  /** Renderings under way or waiting fail, as retryable. */
  close(): Promise<void>;
}

export interface BrowserPoolOptions {
  /** SELVAGE_CHROMIUM. */
  executable?: string;
  /** SELVAGE_CHROMIUM_SANDBOX; on by default. */
  sandbox?: boolean;
  log: { warn(details: object, message: string): void };
  limits?: Partial<typeof LIMITS>;
}

interface Pooled {
  browser: Browser;
  jobs: number;
  idleTimer?: NodeJS.Timeout;
}

const LIMITS = { browsers: 3, jobsPerBrowser: 50, timeoutMs: 30_000, idleMs: 60_000 };
/** A context that takes longer to close has a stuck process behind it. */
const CLEARING_MS = 5_000;
const STOPPING = renderFailed("The server stopped before the page was rendered.", { retryable: true });
const NO_SANDBOX = renderFailed(
  "Chromium's sandbox cannot start here, as it may not create user namespaces. In Docker, the operator can add " +
    "--cap-add SYS_ADMIN --security-opt no-new-privileges. SELVAGE_CHROMIUM_SANDBOX=off renders pages without it.",
  { retryable: false },
);

/** A browser serves one job at a time, so that a page that hangs or crashes it takes no other job along. */
export function createBrowserPool({ executable, sandbox = true, log, limits }: BrowserPoolOptions): BrowserPool {
  const { browsers, jobsPerBrowser, timeoutMs, idleMs } = { ...LIMITS, ...limits };
  const limited = limitConcurrency(browsers);
  const running = new Set<Pooled>();
  const idle = new Set<Pooled>();
  /** What `close` has to wait for. */
  const unfinished = new Set<Promise<unknown>>();
  let isClosed = false;

  function track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => unfinished.delete(work);
    unfinished.add(work);
    work.then(forget, forget);
    return work;
  }

  function retire(pooled: Pooled): void {
    clearTimeout(pooled.idleTimer);
    idle.delete(pooled);
    if (!running.delete(pooled)) return;
    track(pooled.browser.close()).catch((err: unknown) => log.warn({ err }, "Chromium did not close"));
  }

  async function take(path: string): Promise<Pooled> {
    // The last one used, so that the others can expire.
    const pooled = [...idle].at(-1) ?? (await launch(path));
    clearTimeout(pooled.idleTimer);
    idle.delete(pooled);
    return pooled;
  }

  async function launch(path: string): Promise<Pooled> {
    const pooled: Pooled = { browser: await launchChromium(path, { sandbox }), jobs: 0 };
    pooled.browser.on("disconnected", () => retire(pooled));
    running.add(pooled);
    return pooled;
  }

  async function giveBack(pooled: Pooled, isSound: boolean): Promise<void> {
    const isWanted = isSound && ++pooled.jobs < jobsPerBrowser;
    if (isWanted && (await clear(pooled.browser)) && running.has(pooled)) {
      idle.add(pooled);
      pooled.idleTimer = setTimeout(() => retire(pooled), idleMs).unref();
    } else retire(pooled);
  }

  async function render(client: HttpClient, job: RenderJob): Promise<Rendering> {
    if (isClosed) return STOPPING;
    const path = findChromium(executable);
    if (!path) return renderFailed(missingChromium(executable), { retryable: false });
    let pooled: Pooled | undefined;
    let isSound = false;
    try {
      pooled = await take(path);
      if (isClosed) return STOPPING;
      const rendering = await renderPage(pooled.browser, client, job, timeoutMs);
      isSound = rendering.kind === "page" || !rendering.retryable;
      return rendering;
    } catch (err) {
      if (isClosed) return STOPPING;
      log.warn({ err }, "Chromium failed");
      if (!pooled && isSandboxFailure(err)) return NO_SANDBOX;
      const event = pooled ? "failed while rendering the page" : "could not be started";
      return renderFailed(`Chromium ${event}. The server's log has the details.`, { retryable: true });
    } finally {
      if (pooled) await giveBack(pooled, isSound);
    }
  }

  return {
    render: (client, job) => track(limited(() => render(client, job))),
    async close() {
      isClosed = true;
      for (const pooled of running) retire(pooled);
      while (unfinished.size > 0) await Promise.allSettled(unfinished);
    },
  };
}

/** Closes the last job's context, and says whether that worked. */
function clear(browser: Browser): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, CLEARING_MS, false).unref();
    Promise.all(browser.contexts().map((context) => context.close())).then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}

function missingChromium(setting: string | undefined): string {
  return setting
    ? "Rendering needs Chromium, and SELVAGE_CHROMIUM does not name an executable file."
    : "Rendering needs Chromium, and none is on PATH. The operator can install it, or set SELVAGE_CHROMIUM to its path.";
}
