import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? "/usr/bin/chromium";

export default defineConfig({
  testDir: "browser-tests",
  globalSetup: "./browser-tests/server.ts",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: process.env.MANCALA_ADDRESS,
    viewport: { width: 1280, height: 800 },
    // Whole games would take minutes otherwise. The tests of animation ask for it back.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium, args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1"] },
  },
});
