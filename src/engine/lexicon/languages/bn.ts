import type { Words } from "../meanings.ts";

/** Bengali */
export const bn: Words = {
  commonWords: "এবং | এই | করে | থেকে | জন্য | না | ও | তার | একটি | হয় | যে | করা | সব | আরও",
  beforeTime: "এ",
};
