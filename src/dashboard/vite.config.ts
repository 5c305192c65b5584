import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { "csv-parse/sync": "csv-parse/browser/esm/sync" } },
  // Nothing is inlined, as the Content-Security-Policy allows no data: URL.
  build: { outDir: "../../dist/dashboard", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
  server: { proxy: { "/graphql": { target: "http://127.0.0.1:4000", ws: true }, "/export": "http://127.0.0.1:4000" } },
});
