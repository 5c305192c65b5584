import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findChromium } from "../../src/net/browser.ts";
import { scratchFiles } from "../kit/files.ts";
import { browserTest, poolWith, startSite } from "./rendering.ts";

const { file } = scratchFiles();
const PAGE = { kind: "page" };

/** A pool of one browser, started by a script that notes each process id and keeps a network log. */
async function watchedPool(limits: object) {
  const folder = mkdtempSync(join(tmpdir(), "selvage-browser-"));
  const [executable, record, netLog] = [join(folder, "chromium"), join(folder, "ids"), join(folder, "net.json")];
  const chromium = findChromium(process.env.SELVAGE_CHROMIUM);
  writeFileSync(executable, `#!/bin/sh\necho $$ >> "${record}"\nexec "${chromium}" --log-net-log="${netLog}" "$@"\n`, {
    mode: 0o755,
  });
  const pool = poolWith({ executable, limits: { browsers: 1, ...limits } });
  onTestFinished(() => pool.close().then(() => rmSync(folder, { recursive: true })));
  const site = await startSite();
  const launched = () => readFileSync(record, "utf8").trim().split("\n").map(Number);
  const render = (html = "<p>", more = {}) => pool.render(site.client, site.job(html, more));
  return { pool, site, render, netLog, launched, alive: () => launched().filter(isAlive) };
}

function isAlive(id: number) {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

test("without Chromium, rendering fails and names the setting", async () => {
  const site = await startSite();
  expect(await poolWith({ executable: "/no/such/chromium" }).render(site.client, site.job("<p>"))).toMatchObject({
    code: "RENDER_FAILED",
    message: expect.stringContaining("SELVAGE_CHROMIUM"),
    retryable: false,
  });
});

browserTest("jobs wait for a browser, which is replaced after some jobs and closed when idle", async () => {
  const { render, launched, alive } = await watchedPool({ jobsPerBrowser: 2, idleMs: 200 });
  expect(await Promise.all([render(), render(), render()])).toMatchObject([PAGE, PAGE, PAGE]);
  expect(launched()).toHaveLength(2);
  await expect.poll(alive).toEqual([]);
});

browserTest("an endless script and a selector that never matches run out of time", async () => {
  const { pool, render, alive } = await watchedPool({ timeoutMs: 6000 });
  expect(await render("<script>for (;;);</script>")).toMatchObject({
    message: "The page was not rendered within 6 s.",
  });
  expect(await render("<p>", { waitFor: ".price" })).toMatchObject({
    message: 'Nothing matched the selector ".price" within 6 s.',
  });
  await pool.close();
  expect(alive()).toEqual([]);
});

browserTest("a crash fails its own job only, and closing fails those that are left", async () => {
  const { pool, site, render, launched } = await watchedPool({});
  const waiting = () => render('<script>fetch("/started")</script>', { waitFor: ".never" });
  const crashing = waiting();
  await expect.poll(() => site.requests.length).toBe(1);
  // The whole group, as the command may be a script that runs the browser as its child.
  for (const id of launched()) process.kill(-id, "SIGKILL");
  expect(await crashing).toMatchObject({ message: expect.stringMatching(/failed|crashed/), retryable: true });
  expect(await render()).toMatchObject(PAGE);

  const left = Promise.all([waiting(), render()]);
  await expect.poll(() => site.requests.length).toBe(2);
  await pool.close();
  const stopped = { message: expect.stringContaining("stopped"), retryable: true };
  expect(await left).toMatchObject([stopped, stopped]);
});

browserTest("by its own log, Chromium opens no connection and looks up no name from start to exit", async () => {
  const { pool, site, render, netLog } = await watchedPool({});
  const html = `<link rel="dns-prefetch" href="${site.url}"><script>new WebSocket("ws://127.0.0.1:${site.port}")</script>`;
  expect(await render(html)).toMatchObject(PAGE);
  await pool.close();
  const { constants, events } = JSON.parse(readFileSync(netLog, "utf8"));
  const count = (name: string) => {
    expect(constants.logEventTypes).toHaveProperty(name);
    return events.filter(({ type }: { type: number }) => type === constants.logEventTypes[name]).length;
  };
  expect(count("REQUEST_ALIVE")).toBeGreaterThan(0);
  const traffic = ["TCP_CONNECT_ATTEMPT", "UDP_BYTES_SENT", "DNS_TRANSACTION", "HOST_RESOLVER_SYSTEM_TASK"];
  expect(traffic.filter((name) => count(name) > 0)).toEqual([]);
});

browserTest("a sandbox that cannot start fails the job once, with the remedy, and is off only on request", async () => {
  // Chromium as it behaves for an ordinary user in a container with Docker's defaults.
  const executable = file(
    "confined-chromium",
    `#!/bin/sh
    case "$*" in *--no-sandbox*) exec "${findChromium(process.env.SELVAGE_CHROMIUM)}" "$@";; esac
    echo "No usable sandbox! Update your kernel" >&2; exit 1`,
  );
  chmodSync(executable, 0o755);
  const getuid = vi.spyOn(process, "getuid").mockReturnValue(1000);
  const pools = [poolWith({ executable }), poolWith({ executable, sandbox: false })];
  onTestFinished(async () => {
    getuid.mockRestore();
    await Promise.all(pools.map((pool) => pool.close()));
  });
  const site = await startSite();
  expect(await Promise.all(pools.map((pool) => pool.render(site.client, site.job("<p>"))))).toMatchObject([
    { retryable: false, message: expect.stringContaining("SELVAGE_CHROMIUM_SANDBOX=off") },
    PAGE,
  ]);
});
