import { createReadStream } from "node:fs";
import { InputFailure } from "./input-failure.ts";

const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "This file may not be read.",
};

/** Reads a file, or for "-" standard input. */
export async function readBytes(input: string, maxBytes = Number.POSITIVE_INFINITY): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of input === "-" ? process.stdin : createReadStream(input)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputFailure("UNREADABLE", PROBLEMS[code] ?? message);
  }
  if (size > maxBytes) throw new InputFailure("TOO_LARGE", `This is over the limit of ${maxBytes / 2 ** 20} MB.`);
  return Buffer.concat(chunks);
}

/** Reads a file that a command cannot do without, and puts its name before whatever is wrong with it. */
export async function readWhole<Content>(input: string, read: (bytes: Buffer) => Content): Promise<Content> {
  try {
    return read(await readBytes(input));
  } catch (error) {
    throw new Error(`${input}: ${(error as Error).message}`);
  }
}
