import type { Job } from "../services/jobs/reading.ts";
import type { Item } from "../services/results/items/reading.ts";
import type { Result } from "../services/results/results.ts";
import type { Domain } from "../services/schemas/domains.ts";
import type { SchemaVersion } from "../services/schemas/schemas.ts";
import type { Workflow, WorkflowRun } from "../services/workflows/reading.ts";
import { builder } from "./builder.ts";

// Types that refer to one another are named here and implemented in their own files, which keeps imports acyclic.
export const DomainRef = builder.objectRef<Domain>("Domain");
export const SchemaRef = builder.objectRef<SchemaVersion>("ExtractionSchema");
export const ItemRef = builder.objectRef<Item>("Item");
export const ItemsRef = builder.objectRef<object>("Items");
export const JobRef = builder.objectRef<Job>("Job");
export const ResultRef = builder.objectRef<Result>("Result");
export const WorkflowRef = builder.objectRef<Workflow>("Workflow");
export const WorkflowRunRef = builder.objectRef<WorkflowRun>("WorkflowRun");
