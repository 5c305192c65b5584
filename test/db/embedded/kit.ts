import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { emptyFolder } from "../../kit/database-templates.ts";
import { SHORT_LIVED } from "../../kit/process.ts";

const BUILT = new URL("../../../dist/db/embedded/index.js", import.meta.url);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "selvage-embedded-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Puts an empty database into `folder`, for a test that is not about the first start. */
export async function initialized(folder: string) {
  cpSync(await emptyFolder(), folder, { recursive: true });
  return folder;
}

/** Runs `script` in another process, with `database` open on `folder` and a `pool` on it. */
export function inAnotherProcess(folder: string, script: string, env: Record<string, string> = {}) {
  const source = `
    import pg from "pg";
    import { openEmbedded } from ${JSON.stringify(BUILT)};
    const database = await openEmbedded(${JSON.stringify(folder)});
    const pool = new pg.Pool(database.connection);
    ${script}`;
  const child = spawn(process.execPath, [...SHORT_LIVED, "--input-type=module", "--eval", source], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const kill = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  onTestFinished(kill);
  return { lines: () => output.split("\n").slice(0, -1), closed, kill };
}
