import { type Stylesheet, stylesheetsOf } from "../services/jobs/stylesheets.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { JobRef } from "./refs.ts";

const StylesheetRef = builder.objectRef<Stylesheet>("Stylesheet").implement({
  fields: (t) => ({
    href: t.exposeString("href", { description: "As the page's link has it." }),
    css: t.exposeString("css"),
  }),
});

builder.objectField(JobRef, "stylesheets", (t) =>
  t.field({
    description:
      "The sheets that the stored page links to, fetched now. Those that cannot be had are left out. Needs WORKFLOWS_WRITE.",
    type: [StylesheetRef],
    args: {
      ofUpload: t.arg.boolean({
        description: "Without it, an uploaded page causes no request to its site.",
        required: true,
        defaultValue: false,
      }),
    },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (job, { ofUpload }, { platform, caller }) => stylesheetsOf(platform, caller(), job, ofUpload),
  }),
);
