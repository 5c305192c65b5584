import type { z } from "zod";
import { decodePage } from "../../engine/page/html/page.ts";
import { readWhole } from "../terminal/files.ts";

/** Reads a JSON file of the user's, which editors and shells may have saved with a BOM or as UTF-16. */
export async function readJsonFile<Shape>(path: string, shape: z.ZodType<Shape>): Promise<Shape> {
  const json = await readWhole(path, (bytes): unknown =>
    JSON.parse(decodePage(bytes, "application/json; charset=utf-8")),
  );
  const { data, error } = shape.safeParse(json);
  if (error)
    throw new Error(
      error.issues.map((issue) => `${[path, issue.path.join(".")].join(" ").trim()}: ${issue.message}`).join("\n"),
    );
  return data;
}
