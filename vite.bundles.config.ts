import { defineConfig } from "vite";

/** Each replaces the file that tsc has written. */
const ENTRIES = [
  ...["extract", "discover", "crawl", "submit", "export", "types"].map((command) => `app/commands/${command}`),
  "services/runtime/engine-thread",
];

// Loading the engine's files one by one would double the time in which a command or an engine thread starts.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: true,
    emptyOutDir: false,
    rolldownOptions: {
      input: Object.fromEntries(ENTRIES.map((entry) => [entry, `src/${entry}.ts`])),
      // Chunks lie as deep as the files they come from, which find package.json by a relative path.
      output: { entryFileNames: "[name].js", chunkFileNames: "chunks/[name].js" },
    },
  },
});
