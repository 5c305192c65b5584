import type { WebhookOutcome } from "./webhook.ts";

export interface MailSettings {
  /** Of the operator's own server, so the address guard does not apply. */
  url: string;
  from: string;
}

const TIMEOUT_MS = 15_000;

/** One attempt to hand a plain text to the mail server. */
export async function sendMail(
  { url, from }: MailSettings,
  mail: { to: string; subject: string; text: string; id: string },
): Promise<WebhookOutcome> {
  const { createTransport } = await import("nodemailer");
  const limits = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  const { id, ...message } = mail;
  // With the same id at every attempt, a mail program can drop a second copy.
  const headers = { "Message-ID": `<${id}@${/@([^>]+)/.exec(from)?.[1]}>`, "Auto-Submitted": "auto-generated" };
  try {
    await createTransport({ url, ...limits }).sendMail({ from, ...message, headers });
    return { httpStatus: null, problem: null };
  } catch (error) {
    // Its message may name the operator's host and account.
    const { responseCode, code } = error as { responseCode?: number; code?: string };
    return { httpStatus: null, problem: `The mail server did not take the message (${responseCode ?? code}).` };
  }
}
