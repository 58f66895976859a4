import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/wartable/server/client",
    emptyOutDir: true,
    // Inlined files would need `data:` in the server's content security policy.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
