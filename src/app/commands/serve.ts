import { existsSync } from "node:fs";
import { type Selvage, startSelvage } from "../selvage.ts";
import { readSettings } from "../settings.ts";
import { modelNotice, welcome } from "../terminal/welcome.ts";
import { tuneV8 } from "../v8-flags.ts";

tuneV8();

export async function serve(options: { worker: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  if (process.stderr.isTTY && "folder" in settings.database && !existsSync(settings.database.folder))
    console.error(`Creating the database in ${settings.database.folder}. Only this first start takes so long.\n`);
  let newKey: string | undefined;
  const selvage = await startSelvage(settings, {
    api: true,
    worker: options.worker && ("url" in settings.database ? "thread" : true),
    onNewKey(secret: string): void {
      newKey = secret;
      console.log(`Your operator key, shown only this once:\n\n  ${secret}\n`);
    },
  });
  stopOnSignal(selvage);
  // Yoga leaves a list item's failure unwatched when a later item throws at once. One request must not end the server.
  process.on("unhandledRejection", (error) => selvage.platform.log.error({ err: error }, "A failure went unhandled"));
  if (settings.model) console.log(`${modelNotice(settings.model)}\n`);
  console.log(welcome(selvage.url, { made: newKey, isSet: settings.operatorKey !== undefined }));
}

export async function work({ listen }: { listen?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  if (!("url" in settings.database)) {
    throw new Error("A separate worker needs DATABASE_URL. On the embedded database, `selvage serve` runs the worker.");
  }
  stopOnSignal(await startSelvage(settings, { api: false, worker: true, listens: listen }));
  if (settings.model) console.log(`${modelNotice(settings.model)}\n`);
  console.log("The Selvage worker is running.");
}

/** npm passes a signal on that the process has already had, so a repeat is no reason to hurry. */
function stopOnSignal(selvage: Selvage): void {
  let isStopping = false;
  const stop = (): void => {
    if (isStopping) return;
    isStopping = true;
    selvage
      .stop()
      .catch((error: unknown) => {
        selvage.platform.log.error({ err: error }, "Selvage did not stop cleanly");
        process.exitCode = 1;
      })
      // A failure leaves parts open, and an outage of the database a timer, that would keep the process alive.
      .finally(() => process.exit());
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
}
