import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { Client, CreateWorkflowInput, PageType } from "../../sdk/index.ts";
import { mutate, useWork } from "../api/requests.ts";
import * as api from "../generated/graphql.ts";
import { workflowPath } from "../parts/address.ts";
import { Field, type TextOf } from "../parts/form.tsx";
import { SavingForm } from "../parts/saving-form.tsx";
import { shortUrl } from "../parts/words.ts";
import { DAILY } from "../workflows/schedule.ts";
import { ScheduleFields, scheduleIn } from "../workflows/schedule-fields.tsx";

/** Makes a workflow of one URL and runs it. One that cannot be completed is removed, so that a second try finds its name free. */
async function watch(client: Client, url: string, settings: CreateWorkflowInput): Promise<string> {
  const id = (await mutate(client, api.CreateWorkflowDocument, settings)).workflow?.id as string;
  try {
    await mutate(client, api.AddUrlsDocument, { id, pages: [{ url }] });
    await mutate(client, api.RunWorkflowDocument, { id });
    return id;
  } catch (error) {
    await mutate(client, api.DeleteWorkflowDocument, { id });
    throw error;
  }
}

export function WatchForm({ url, pageType }: { url: string; pageType: PageType }): ReactNode {
  const navigate = useNavigate();
  const saving = useWork(async (client, text: TextOf) => {
    const id = await watch(client, url, { name: text("name"), schedule: scheduleIn(text), extractor: { pageType } });
    await navigate(workflowPath(id));
  });
  return (
    <SavingForm verb="Start watching" saving={saving} onSubmit={(text) => saving.mutate(text)}>
      <Field label="Name of the workflow">
        <input name="name" defaultValue={shortUrl(url)} required />
      </Field>
      <ScheduleFields cron={DAILY} />
    </SavingForm>
  );
}
