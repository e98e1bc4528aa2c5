import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,tools}/**/*.test.{ts,tsx}"],
    setupFiles: ["test/seed.ts"],
    // Tests that load the dictionary and the models share one copy.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
