import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "../../sdk/index.ts";
import { newSecret } from "../../services/accounts/authentication.ts";
import { openShop } from "../demo/shop.ts";
import { tour } from "../demo/tour.ts";
import { startSelvage } from "../selvage.ts";
import { readSettings } from "../settings.ts";

/** Runs the product on a scratch database against a shop of its own, through the public API. */
export async function demo(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "selvage-demo-"));
  const key = newSecret();
  const settings = readSettings({
    PORT: "0",
    SELVAGE_DATA_DIR: folder,
    SELVAGE_OPERATOR_KEY: key,
    SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1",
    SELVAGE_HOST_DELAY_MS: "0",
  });
  console.log("Starting Selvage and a small shop on loopback...");
  const selvage = await startSelvage(settings, { api: true, worker: true });
  const shop = await openShop();
  try {
    await tour(createClient({ url: selvage.url, key }), shop);
  } finally {
    await selvage.stop();
    shop.close();
    await rm(folder, { recursive: true });
  }
}
