import { defineConfig } from "vite";

// Loading the engine's 200 files one by one would double the start-up time of `selvage extract`, so they become one.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: "src/app/commands/extract.ts",
    emptyOutDir: false,
    // Chunks lie as deep as the files they come from, which find package.json by a relative path.
    rolldownOptions: { output: { entryFileNames: "app/commands/extract.js", chunkFileNames: "chunks/[name].js" } },
  },
});
