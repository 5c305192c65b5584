import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chown, mkdir, rm, stat, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range, upload } from "../../test/kit/shop.ts";
import { newCustomer, type Page } from "./customer.ts";
import { serveSite } from "./site.ts";
import { administer, POSTGRES_URL, type Stage, uniqueName } from "./stage.ts";

const DISK_MB = 160;

/** A server's tables go on the small disk. Its log stays where it is, as other scenarios share it. */
async function databaseIn(stage: Stage, folder: string): Promise<Record<string, string>> {
  if (!POSTGRES_URL) return { SELVAGE_DATA_DIR: folder };
  const [{ data_directory }] = await administer("show data_directory");
  const { uid, gid } = await stat(data_directory);
  await mkdir(folder);
  await chown(folder, uid, gid);
  const tablespace = uniqueName();
  await administer(`create tablespace ${tablespace} location '${folder}'`);
  stage.afterwards(() => administer(`drop tablespace ${tablespace}`));
  return stage.database(tablespace);
}

/** A page that takes half a megabyte, compressed or not. */
function heavyPage(n: number): Page {
  const { url, html } = upload("heavy.example", n);
  return { url, html: `${html}<!-- ${randomBytes(500_000).toString("base64")} -->` };
}

/** With SELVAGE_MIN_FREE_MB at 0, the disk fills to its last byte under load. The same process goes on once there is room. */
export async function fullDisk(stage: Stage): Promise<string> {
  const disk = await stage.folder();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${DISK_MB}m`, "tmpfs", disk]).status !== 0)
    return "SKIPPED, as this user may not mount a tmpfs";
  stage.afterwards(() => execFileSync("umount", ["--lazy", disk]));
  const selvage = await stage.start(["serve"], await databaseIn(stage, join(disk, "data")));
  const customer = await newCustomer(stage, selvage.url);
  await customer.submit((await serveSite(stage)).products(40));

  const ballast = join(disk, "ballast");
  const { bavail, bsize } = await statfs(disk);
  await writeFile(ballast, Buffer.alloc(bavail * bsize - Math.round((1 + stage.random()) * 1_000_000)));
  let relief: Promise<void> | undefined;
  const onRefusal = (): void => {
    relief ??= sleep(stage.isShort ? 3000 : 30_000).then(() => rm(ballast));
  };
  for (const n of range(12)) await customer.submit([heavyPage(n)], { onRefusal });
  assert.ok(relief, "The disk never filled.");
  await relief;
  return `${await customer.audit()} jobs on a tmpfs that filled up`;
}
