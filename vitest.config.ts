import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["{src,tools}/**/*.test.{ts,tsx}"],
          setupFiles: ["test/seed.ts"],
          // Tests that load the dictionary and the models share one copy.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "package",
          include: ["test/package/*.test.ts"],
          testTimeout: 120_000,
          // Installing from git fetches the build's tools and builds.
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
