import { statfs } from "node:fs/promises";
import { Refusal } from "./errors.ts";
import type { Platform } from "./platform.ts";

/** Why no more pages may be stored, if the embedded database's disk is nearly full. A server looks after its own. */
export async function lackOfRoom({ disk }: Platform): Promise<string | undefined> {
  if (!disk) return undefined;
  const { bavail, bsize } = await statfs(disk.folder);
  const freeMb = Math.floor((bavail * bsize) / 1024 / 1024);
  if (freeMb >= disk.minFreeMb) return undefined;
  return `The database's disk has ${freeMb} MB free, under the ${disk.minFreeMb} MB of SELVAGE_MIN_FREE_MB. Nothing more is taken or fetched until there is room.`;
}

export async function requireRoom(platform: Platform): Promise<void> {
  const problem = await lackOfRoom(platform);
  if (problem) throw new Refusal("STORAGE_FULL", problem);
}
