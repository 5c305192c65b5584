import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Browser } from "playwright-core";

/** The headless shell opens no window for a page, which makes a page much cheaper than in the full browser. */
const NAMES = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
];
const LAUNCH_TIMEOUT_MS = 30_000;

/** Chromium has no network of its own. A page's requests are answered before they would need one. */
const FLAGS = [
  // No name resolves, and no address literal either, so no socket, preconnect or DNS query gets out.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--disable-quic",
  // WebRTC's UDP bypasses the resolver. The full browser reads the first flag, the headless shell the second.
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-gpu",
  "--js-flags=--max-old-space-size=512",
];

/** The server's other variables hold secrets, which a process that runs strangers' code has no use for. */
const INHERITED = /^(?:PATH|HOME|USER|TMPDIR|TZ|LANG|LD_LIBRARY_PATH|(?:XDG|FONTCONFIG|CHROME)_\w+)$/;

/** The executable that the setting names, by path or as a command; without a setting, the first on PATH. */
export function findChromium(setting?: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return (setting ? [setting] : NAMES)
    .flatMap((name) => (/[/\\]/.test(name) ? [resolve(name)] : folders.map((folder) => resolve(folder, name))))
    .find(isExecutable);
}

export async function launchChromium(executablePath: string, { sandbox }: { sandbox: boolean }): Promise<Browser> {
  // Loaded on demand: it is large, and most servers never render.
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: FLAGS,
    // Chromium does not start as root with its sandbox on.
    chromiumSandbox: sandbox && process.getuid?.() !== 0,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    timeout: LAUNCH_TIMEOUT_MS,
    // The server decides how to shut down.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}

/** By what Chromium prints as it gives up, or what Playwright makes of that. */
export function isSandboxFailure(error: unknown): boolean {
  return /sandboxing failed|No usable sandbox|Failed to move to new namespace|SUID sandbox helper/.test(String(error));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
