import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import type { z } from "zod";
import type { PageSource } from "./page-source.ts";

export interface Call {
  /** The name of the tool that is called. */
  tool: string;
  pages: PageSource;
  cancelled: AbortSignal;
}

/** Each file of tools/ has one. */
export interface Tool<Input = unknown> {
  name: string;
  title: string;
  /** Written for a model, which chooses a tool by it. */
  description: string;
  inputSchema: z.ZodType<Input>;
  annotations: ToolAnnotations;
  /** The texts of the reply. An InputFailure or a Refusal that it throws becomes the tool's error. */
  run(input: Input, call: Call): Promise<string[]>;
}
