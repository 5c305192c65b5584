import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { DatabaseLocation } from "../db/database.ts";
import { parseAllowList } from "../net/address-guard.ts";
import { type BucketAddress, parseBucketAddress } from "../net/bucket-address.ts";
import type { MailSettings } from "../net/mail.ts";
import { parseProxies } from "../net/proxy.ts";
import type { Model } from "../services/runtime/platform.ts";

export interface Settings {
  port: number;
  host: string;
  database: DatabaseLocation;
  pageStore: BucketAddress | undefined;
  operatorKey: string | undefined;
  allowList: ReturnType<typeof parseAllowList>;
  hostDelayMs: number;
  proxies: Map<string, string>;
  chromium: { executable: string | undefined; sandbox: boolean };
  encryption: { secret: string | undefined; file: string };
  minFreeMb: number;
  requestsPerSecond: number;
  /** Undefined without an API key. */
  model: (Omit<Model, "claude"> & { apiKey: string; baseUrl: string }) | undefined;
  mail: MailSettings | undefined;
  logLevel: string;
}

function wholeNumber(max: number): z.ZodType<number, string> {
  const message = `must be a whole number from 0 to ${max}`;
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().max(max, message));
}

const variables = z.object({
  PORT: wholeNumber(65_535).default(4000),
  HOST: z.string().default("127.0.0.1"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must begin with postgres://")
    .optional(),
  SELVAGE_DATA_DIR: z.string().default(".selvage"),
  SELVAGE_PAGE_STORE: z
    .string()
    .refine(parseBucketAddress, "must be https://KEY:SECRET@HOST/BUCKET, which /FOLDER and ?region=REGION may follow")
    .transform(parseBucketAddress)
    .optional(),
  SELVAGE_OPERATOR_KEY: z
    .string()
    .regex(/^[!-~]+$/, "must be printable ASCII with no spaces")
    .optional(),
  SELVAGE_ALLOW_PRIVATE_HOSTS: z.string().default(""),
  SELVAGE_HOST_DELAY_MS: wholeNumber(3_600_000).default(500),
  SELVAGE_PROXIES: z.string().default(""),
  SELVAGE_CHROMIUM: z.string().optional(),
  SELVAGE_CHROMIUM_SANDBOX: z.enum(["on", "off"]).default("on"),
  SELVAGE_ENCRYPTION_KEY: z.string().min(32, "must have at least 32 characters").optional(),
  SELVAGE_REQUESTS_PER_SECOND: wholeNumber(1_000_000).default(200),
  SELVAGE_MIN_FREE_MB: wholeNumber(1_000_000_000).default(256),
  ANTHROPIC_API_KEY: z.string().optional(),
  ANTHROPIC_BASE_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https URL" })
    .default("https://api.anthropic.com"),
  SELVAGE_SMALL_MODEL: z.string().default("claude-haiku-5-5"),
  SELVAGE_LARGE_MODEL: z.string().default("claude-sonnet-5-6"),
  SELVAGE_DAILY_TOKENS: wholeNumber(2_000_000_000).default(4_000_000),
  SELVAGE_ORGANIZATION_TOKEN_PERCENT: wholeNumber(100).default(25),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "must begin with smtp:// or smtps://" }).optional(),
  SMTP_FROM: z
    .string()
    .regex(/^(?:[^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/, "must be an e-mail address")
    .default("Selvage <selvage@localhost>"),
  SELVAGE_LOG_LEVEL: z.enum(["trace", "debug", "info", "warn", "error", "silent"]).default("info"),
});

/** An empty variable counts as unset. Throws an error that names each bad one. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const parsed = variables.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("\n"));
  }
  const given = parsed.data;
  return {
    port: given.PORT,
    host: given.HOST,
    database: given.DATABASE_URL ? { url: given.DATABASE_URL } : { folder: given.SELVAGE_DATA_DIR },
    pageStore: given.SELVAGE_PAGE_STORE,
    operatorKey: given.SELVAGE_OPERATOR_KEY,
    allowList: parseAllowList(given.SELVAGE_ALLOW_PRIVATE_HOSTS),
    hostDelayMs: given.SELVAGE_HOST_DELAY_MS,
    proxies: parseProxies(given.SELVAGE_PROXIES),
    chromium: { executable: given.SELVAGE_CHROMIUM, sandbox: given.SELVAGE_CHROMIUM_SANDBOX === "on" },
    encryption: { secret: given.SELVAGE_ENCRYPTION_KEY, file: join(given.SELVAGE_DATA_DIR, "encryption.key") },
    requestsPerSecond: given.SELVAGE_REQUESTS_PER_SECOND,
    minFreeMb: given.SELVAGE_MIN_FREE_MB,
    model:
      given.ANTHROPIC_API_KEY === undefined
        ? undefined
        : {
            apiKey: given.ANTHROPIC_API_KEY,
            baseUrl: given.ANTHROPIC_BASE_URL,
            small: given.SELVAGE_SMALL_MODEL,
            large: given.SELVAGE_LARGE_MODEL,
            dailyTokens: given.SELVAGE_DAILY_TOKENS,
            dailyTokensPerOrganization: (given.SELVAGE_DAILY_TOKENS * given.SELVAGE_ORGANIZATION_TOKEN_PERCENT) / 100,
          },
    mail: given.SMTP_URL === undefined ? undefined : { url: given.SMTP_URL, from: given.SMTP_FROM },
    logLevel: given.SELVAGE_LOG_LEVEL,
  };
}

/** For a command that works on stored data: opening a folder that is not there would make an empty database. */
export function requireDatabase({ database }: Settings): void {
  if ("folder" in database && !existsSync(database.folder))
    throw new Error(`There is no database in ${database.folder}. Set SELVAGE_DATA_DIR or DATABASE_URL.`);
}
