import type { z } from "zod";
import { decodePage } from "../../engine/html/page.ts";
import { readBytes } from "./inputs.ts";

/** Reads a JSON file of the user's, which editors and shells may have saved with a BOM or as UTF-16. */
export async function readJsonFile<Shape>(path: string, shape: z.ZodType<Shape>): Promise<Shape> {
  let json: unknown;
  try {
    json = JSON.parse(decodePage(await readBytes(path), "application/json; charset=utf-8"));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
  const { data, error } = shape.safeParse(json);
  if (error)
    throw new Error(
      error.issues.map((issue) => `${[path, issue.path.join(".")].join(" ").trim()}: ${issue.message}`).join("\n"),
    );
  return data;
}
