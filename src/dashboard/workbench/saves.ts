import type { AttributeInput, Client, TeachSchemaInput } from "../../sdk/index.ts";
import { mutate } from "../api/requests.ts";
import * as api from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";

export type Save =
  | { way: "teach"; examples: TeachSchemaInput["examples"] }
  | { way: "override"; attribute: AttributeInput; keepForOldPages?: boolean }
  | { way: "remove"; name: string; pathPrefix: string | null };

/** With a preview, nothing was saved: it would empty stored values, and the user has not said what is to be done. */
export interface Saved {
  preview?: api.PreviewFragment;
}

/** An override is changed one field at a time, so that a save never undoes one from another tab. */
export async function save(client: Client, site: Site, change: Save): Promise<Saved> {
  const where = { domain: site.name, pageType: site.pageType };
  if (change.way === "teach") await mutate(client, api.TeachDocument, { examples: change.examples });
  else if (change.way === "remove")
    await mutate(client, api.DeleteOverrideFieldDocument, {
      ...where,
      name: change.name,
      pathPrefix: change.pathPrefix,
    });
  else {
    const { attribute, keepForOldPages } = change;
    if (keepForOldPages === undefined) {
      const { preview } = await mutate(client, api.PreviewOverrideFieldDocument, { ...where, attribute });
      if (preview?.emptied) return { preview };
    }
    // A preview of a sample may have missed some, so values are kept unless the user has chosen otherwise.
    await mutate(client, api.SetOverrideFieldDocument, {
      ...where,
      attribute,
      keepForOldPages: keepForOldPages ?? true,
    });
  }
  return {};
}
