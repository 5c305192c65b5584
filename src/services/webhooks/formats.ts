import type { Webhook } from "../../db/webhooks.ts";
import type { Message, WebhookFormat } from "../../db/workflow-tables.ts";
import { sendMail } from "../../net/mail.ts";
import { sendWebhook, type WebhookOutcome } from "../../net/webhook.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import { checkPageUrl } from "../runtime/page-input.ts";
import type { Platform } from "../runtime/platform.ts";
import { WRONG_KEY } from "../runtime/vault.ts";
import { readableOf, textOf } from "./readable.ts";

const MAIL_ADDRESS = /^mailto:([\w.+'-]{1,64}@[a-z\d.-]{1,253})$/i;
const NO_MAIL_SERVER = "This server sends no e-mail. Its operator can set SMTP_URL and SMTP_FROM.";
/** Discord's flag for a message without previews of its links. */
const SUPPRESS_EMBEDS = 4;

const asIs = (text: string): string => text;
const forSlack = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** The limits are in characters: Slack advises 4,000, and Discord refuses over 2,000. */
const STYLES = {
  SLACK: { limit: 4000, text: forSlack, link: (url: string): string => `<${forSlack(url)}>` },
  DISCORD: {
    limit: 2000,
    text: (line: string): string => line.replace(/[\\*_~`|<>[\]]|^[#-]/g, "\\$&"),
    link: (url: string): string => `<${url}>`,
  },
  EMAIL: { limit: 200_000, text: asIs, link: asIs },
};

/** The format that an address asks for by itself. */
export function formatOf(url: string): WebhookFormat {
  if (/^mailto:/i.test(url)) return "EMAIL";
  if (url.startsWith("https://hooks.slack.com/")) return "SLACK";
  return /^https:\/\/(?:\w+\.)?discord(?:app)?\.com\/api\/webhooks\//.test(url) ? "DISCORD" : "JSON";
}

export function checkReceiver({ mail }: Platform, url: string, format: WebhookFormat): UserError[] {
  if (format !== "EMAIL") return checkPageUrl(url, ["url"]);
  if (!MAIL_ADDRESS.test(url))
    return [userError("INVALID_INPUT", ["url"], "Give one address, as in mailto:prices@example.com.")];
  return mail ? [] : [userError("INVALID_INPUT", ["url"], NO_MAIL_SERVER)];
}

function bodyOf(format: Exclude<WebhookFormat, "EMAIL">, message: Message): object {
  if (format === "JSON") return message;
  const text = textOf(readableOf(message), STYLES[format]);
  return format === "SLACK"
    ? { text, unfurl_links: false, unfurl_media: false }
    : { content: text, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

/** One attempt to send a message in its receiver's format. */
export async function sendMessage(
  { http, mail, vault }: Platform,
  { url, format, secret: encrypted }: Webhook,
  id: string,
  message: Message,
): Promise<WebhookOutcome> {
  if (format === "EMAIL") {
    const readable = readableOf(message);
    const to = MAIL_ADDRESS.exec(url)?.[1] ?? "";
    const letter = { id, to, subject: readable.subject, text: textOf(readable, STYLES.EMAIL) };
    return mail ? sendMail(mail, letter) : { httpStatus: null, problem: NO_MAIL_SERVER };
  }
  const secret = vault.decrypt(encrypted);
  if (!secret) return { httpStatus: null, problem: `The webhook's secret cannot be read. ${WRONG_KEY}` };
  return sendWebhook(http, { url, secret, id, body: JSON.stringify(bodyOf(format, message)) });
}
