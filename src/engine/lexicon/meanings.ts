import type { en } from "./languages/en.ts";
import type { Phrases } from "./phrases.ts";

/** What a phrase may mean. The English file explains each. */
export type Meaning = keyof typeof en;

/** One language's file. */
export type Words = Partial<Record<Meaning, Phrases>>;
