import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: ".vite_cache",
  test: { include: ["benchmarks/reconnect.ts"], testTimeout: 600_000 },
});
