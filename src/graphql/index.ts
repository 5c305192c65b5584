import "./api-key.ts";
import "./domain.ts";
import "./event.ts";
import "./extraction-schema.ts";
import "./job.ts";
import "./node.ts";
import "./organization.ts";
import "./page-type.ts";
import "./override.ts";
import "./reextraction.ts";
import "./result.ts";
import "./test-xpath.ts";
import "./schema-run.ts";
import "./submit-jobs.ts";
import "./teach-schema.ts";
import type { GraphQLSchema } from "graphql";
import { builder } from "./builder.ts";

export const schema: GraphQLSchema = builder.toSchema();
