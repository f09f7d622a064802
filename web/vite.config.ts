import { defineConfig } from "vitest/config";
import { lowerCss } from "./browsers/lowerCss.ts";
import { BUILD_TARGETS } from "./browsers/oldest.ts";

export default defineConfig({
  // Packages keep their names under node_modules, so the output is the same in every checkout.
  resolve: { preserveSymlinks: true },
  cacheDir: ".vite_cache",
  css: { postcss: { plugins: lowerCss } },
  build: {
    target: BUILD_TARGETS,
    outDir: "../src/tilehouse/site/client",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licences/packages.txt" },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
  test: {
    include: ["{src,browsers}/**/*.test.ts"],
    maxWorkers: 1,
    isolate: false,
    testTimeout: 60_000,
  },
});
