import { type ReactNode, useState } from "react";
import type { CreateWebhookInput, WebhookFormat } from "../../sdk/index.ts";
import { Field, type TextOf, Tick } from "../parts/form.tsx";

export const RECEIVERS: Record<WebhookFormat, { name: string; example: string }> = {
  SLACK: { name: "Slack", example: "https://hooks.slack.com/services/…" },
  DISCORD: { name: "Discord", example: "https://discord.com/api/webhooks/…" },
  EMAIL: { name: "Email", example: "prices@example.com" },
  JSON: { name: "Your server", example: "https://example.com/hooks/alerts" },
};

export function receiverIn(text: TextOf): Pick<CreateWebhookInput, "url" | "format" | "digest"> {
  const format = text("format") as WebhookFormat;
  return { format, url: (format === "EMAIL" ? "mailto:" : "") + text("url"), digest: Boolean(text("digest")) };
}

export function ReceiverFields(): ReactNode {
  const [format, setFormat] = useState<WebhookFormat>("SLACK");
  const isMail = format === "EMAIL";
  return (
    <div className="controls">
      <Field label="Send to">
        <select name="format" value={format} onChange={({ target }) => setFormat(target.value as WebhookFormat)}>
          {Object.entries(RECEIVERS).map(([value, { name }]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Field label={isMail ? "Email address" : "Webhook URL"} grows>
        <input name="url" type={isMail ? "email" : "url"} placeholder={RECEIVERS[format].example} required />
      </Field>
      <Tick name="digest">One digest for each run</Tick>
    </div>
  );
}
