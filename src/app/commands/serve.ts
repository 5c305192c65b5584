import { type Selvage, startSelvage } from "../selvage.ts";
import { readSettings } from "../settings.ts";

export async function serve(options: { worker: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  let newKey: string | undefined;
  const selvage = await startSelvage(settings, {
    api: true,
    worker: options.worker && ("url" in settings.database ? "apart" : true),
    onNewKey(secret: string): void {
      newKey = secret;
      console.log(`Your operator key, shown only this once:\n\n  ${secret}\n`);
    },
  });
  stopOnSignal(selvage);
  const key = newKey ?? (settings.operatorKey ? "$SELVAGE_OPERATOR_KEY" : "$KEY");
  // A browser keeps a fragment to itself, so the key reaches no server's log.
  const link = new URL(newKey ? `/#key=${newKey}` : "/", selvage.url);
  console.log(`Selvage is running. Open the dashboard:

  ${link}

The API is at ${selvage.url} and takes your key as a bearer token:

  curl ${selvage.url} -H "Authorization: Bearer ${key}" \\
    -H "Content-Type: application/json" -d '{"query": "{ viewer { organization { name } } }"}'
`);
  if (!newKey && !settings.operatorKey)
    console.log("If the operator key is lost, start once with SELVAGE_OPERATOR_KEY set to a new one.");
}

export async function work({ listen }: { listen?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  if (!("url" in settings.database)) {
    throw new Error("A separate worker needs DATABASE_URL. On the embedded database, `selvage serve` runs the worker.");
  }
  stopOnSignal(await startSelvage(settings, { api: false, worker: true, listens: listen }));
  console.log("The Selvage worker is running.");
}

/** npm passes a signal on that the process has already had, so a repeat is no reason to hurry. */
function stopOnSignal(selvage: Selvage): void {
  let isStopping = false;
  const stop = (): void => {
    if (isStopping) return;
    isStopping = true;
    // After an outage of the database, a timer can be left that would keep the process alive.
    void selvage.stop().then(() => process.exit());
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
}
