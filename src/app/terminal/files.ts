import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { InputFailure } from "./input-failure.ts";

const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "This file may not be read.",
};

/** Reads a file, or for "-" standard input. */
export async function* chunksOf(input: string): AsyncGenerator<Buffer> {
  try {
    yield* input === "-" ? process.stdin : createReadStream(input);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputFailure("UNREADABLE", PROBLEMS[code] ?? message);
  }
}

/** Reads a file that a command cannot do without, and puts its name before whatever is wrong with it. */
export async function readWhole<Content>(input: string, read: (bytes: Buffer) => Content): Promise<Content> {
  try {
    return read(await buffer(chunksOf(input)));
  } catch (error) {
    throw new Error(`${input}: ${(error as Error).message}`);
  }
}
