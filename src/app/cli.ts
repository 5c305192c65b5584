#!/usr/bin/env node
import { createRequire } from "node:module";
import { InvalidArgumentError, Option, program } from "commander";
import type { CrawlOptions } from "./commands/crawl.ts";
import type { DiscoverOptions } from "./commands/discover.ts";
import type { ExportOptions } from "./commands/export.ts";
import type { ExtractOptions } from "./commands/extract.ts";
import type { SubmitOptions } from "./commands/submit.ts";
import { printable } from "./terminal/messages.ts";
import { minConfidenceOption } from "./terminal/min-confidence.ts";

// Each command loads its own code, so that the offline ones start without the server's.
const { version, description } = createRequire(import.meta.url)("../../package.json") as Record<string, string>;
program.name("selvage").description(`${description}.`).version(`${version}`);

program
  .command("serve")
  .description("run the API, the dashboard and a worker; settings come from the environment")
  .option("--no-worker", "run the API alone, beside separate workers")
  .action(async (options: { worker: boolean }) => (await import("./commands/serve.ts")).serve(options));

program
  .command("worker")
  .description("run a worker on the Postgres server of DATABASE_URL")
  .option("--listen", "serve /healthz, /readyz and /metrics on PORT")
  .action(async (options: { listen?: boolean }) => (await import("./commands/serve.ts")).work(options));

program
  .command("backup")
  .description("save Selvage's tables in a new file; stop the server first if it is the embedded one")
  .argument("<file>")
  .option("--with-pages", "also save the pages that are in the page store")
  .action(async (file: string, options: { withPages?: boolean }) =>
    (await import("./commands/backup.ts")).backup(file, options),
  );

program
  .command("restore")
  .description("load a backup into an empty database, embedded or that of DATABASE_URL")
  .argument("<file>")
  .option("--take-over-pages", "use the backup's pages in the page store, as their installation has stopped for good")
  .action(async (file: string, options: { takeOverPages?: boolean }) =>
    (await import("./commands/backup.ts")).restore(file, options),
  );

program
  .command("reset-secrets")
  .description("list the stored secrets that the encryption key does not open, for when their key is lost")
  .option("--yes", "give them up: webhooks get new secrets, and workflows need their credentials again")
  .action(async (options: { yes?: boolean }) =>
    (await import("./commands/reset-secrets.ts")).resetUnreadableSecrets(options),
  );

program
  .command("extract")
  .description("extract pages with no server: a table on a terminal, JSON Lines in a pipe")
  .argument("<inputs...>", "files (HTML, MHTML or WARC, gzipped or not), URLs, or - for standard input")
  .option("--type <type>", "the page type, such as article or product_list, or auto to tell it (default: product)")
  .option("--definition <file>", "a page type of your own, as JSON")
  .option(
    "--url <url>",
    "the address that saved pages came from (default: their canonical link); an archive has its own",
  )
  .option("--schema <file>", "attributes to use, as JSON")
  .addOption(minConfidenceOption())
  .option("--json", "print JSON Lines on a terminal too")
  .action(async (inputs: string[], options: ExtractOptions) =>
    (await import("./commands/extract.ts")).extractPages(inputs, options),
  );

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

program
  .command("crawl")
  .description("find and extract the pages of a site with no server, as JSON Lines or CSV")
  .argument("<url>", "the start; the crawl keeps to its site, and below its path")
  .option("--type <types>", "the page types to extract, such as product,article (default: all)", repeated)
  .option("--definition <file>", "a page type of your own, as JSON")
  .option("--include <pattern>", "extract only URLs that match, also outside the path; may be repeated", repeated)
  .option("--exclude <pattern>", "never fetch URLs that match; may be repeated", repeated)
  .option("--max-depth <links>", "how many links from the start to go", wholeNumber)
  .option("--max-pages <count>", "how many pages to fetch, wanted or not", wholeNumber, 1000)
  .addOption(minConfidenceOption())
  .option("--map", "list the site's URLs, and extract nothing")
  .addOption(new Option("--format <format>", "default: by the file's name, or jsonl").choices(["jsonl", "csv"]))
  .option("-o, --output <file>", "write to this file, not to standard output")
  .action(async (url: string, options: CrawlOptions) => (await import("./commands/crawl.ts")).crawlSite(url, options));

program
  .command("discover")
  .description("learn a schema from pages of one site with no server, and print it for extract --schema")
  .argument("<inputs...>", "files or URLs")
  .option("--type <type>", "the page type (default: product)")
  .option("--definition <file>", "a page type of your own, as JSON")
  .option("--examples <file>", 'the right values of some of the pages, as in {"kettle.html": {"price": 19.99}}')
  .action(async (inputs: string[], options: DiscoverOptions) =>
    (await import("./commands/discover.ts")).discoverSchema(inputs, options),
  );

program
  .command("mcp")
  .description("serve tools for AI agents over standard input and output (Model Context Protocol), with no server")
  .action(async () => (await import("./commands/mcp.ts")).serveStdio());

program
  .command("submit")
  .description("send the URLs of a text or CSV file to the server of SELVAGE_URL, with SELVAGE_KEY")
  .argument("<file>", "a file, or - for standard input")
  .option("--workflow <name>", "add them to this workflow's list, rather than submit them once")
  .option("--run", "then run the workflow")
  .option("--wait", "wait until the jobs have finished, and name those that failed")
  .option("--type <type>", "without a workflow, the page type, or auto to tell it (default: product)")
  .addOption(minConfidenceOption())
  .option("--column <heading>", "the column of URLs, where there are several: its heading, or a number from 1")
  .action(async (file: string, options: SubmitOptions) =>
    (await import("./commands/submit.ts")).submitList(file, options),
  );

program
  .command("export")
  .description("write results or items from the server of SELVAGE_URL to standard output, with SELVAGE_KEY")
  .addOption(new Option("--format <format>", "the file's format").choices(["jsonl", "csv", "parquet"]).default("jsonl"))
  .option("--domain <domain>", "only those of this domain")
  .option("--type <type>", "only those of this page type")
  .option("--workflow <name>", "only those of this workflow")
  .option("--run <id>", "only those of this run")
  .option("--since <time>", "fetched at or after this date or time")
  .option("--until <time>", "fetched before it")
  .option("--latest", "only each URL's latest result")
  .option("--records <field>", "a line for each record of this field, such as variants")
  .addOption(
    new Option("--items [type]", "items, such as product (the default) or product-variant, not results").conflicts([
      "type",
      "run",
      "latest",
      "records",
    ]),
  )
  .option("--where <json>", 'only the items that match, such as {"price": {"lt": 20}}')
  .option("--order-by <field>", "sort the items by this field")
  .option("--descending", "the greatest first")
  .option("--columns <names>", "only these columns of the items, with commas between")
  .option("--history", "a line for each change of an item")
  .option("--link <name>", "save this export of items under a name, and print a link to it that needs no key")
  .action(async (options: ExportOptions) => (await import("./commands/export.ts")).exportFile(options));

const PRESETS = "real-estate-listing, vehicle-listing, reviews or discussion-thread";
const types = program
  .command("types")
  .description("manage your page types on the server of SELVAGE_URL, with SELVAGE_KEY");

types
  .command("list", { isDefault: true })
  .description("list the built-in types and your own")
  .action(async () => (await import("./commands/types.ts")).listTypes());

types
  .command("define")
  .description("create a type, or change the one of that name")
  .argument("<definition>", `a JSON file, or a preset: ${PRESETS}`)
  .action(async (source: string) => (await import("./commands/types.ts")).defineType(source));

types
  .command("show")
  .description("print a definition to start from; that of a preset needs no server")
  .argument("<type>", `a page type, or a preset: ${PRESETS}`)
  .action(async (name: string) => (await import("./commands/types.ts")).showType(name));

types
  .command("delete")
  .description("delete a type of your own that is not in use")
  .argument("<type>")
  .option("--with-data", "also delete its jobs, results, schemas and overrides")
  .action(async (name: string, options: { withData?: boolean }) =>
    (await import("./commands/types.ts")).deleteType(name, options),
  );

program
  .command("demo")
  .description("learn a small shop on loopback, and heal after its redesign; keeps nothing")
  .action(async () => (await import("./commands/demo.ts")).demo());

// A reader such as head may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const message = `selvage: ${error instanceof Error ? error.message || error.name : error}`;
  const isUnreachable = (error as { code?: string }).code === "UNREACHABLE";
  const advice = isUnreachable ? " Start it with `selvage serve`, or set SELVAGE_URL." : "";
  console.error((message + advice).split("\n").map(printable).join("\n"));
  process.exitCode = 1;
}
