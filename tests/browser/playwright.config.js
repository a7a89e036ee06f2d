import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

const desktop = { viewport: { width: 1366, height: 800 } };
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: { executablePath }, actionTimeout: 30_000 },
  // What both hosts share runs on both, and at both sizes.
  projects: [
    { name: "server-desktop", testMatch: /(gomoku|tours|input|server)\.spec/, use: desktop },
    { name: "server-phone", testMatch: /(views|input)\.spec/, use: phone },
    { name: "site-desktop", testMatch: /(views|site)\.spec/, use: { ...desktop, isSite: true } },
    { name: "site-phone", testMatch: /(gomoku|tours)\.spec/, use: { ...phone, isSite: true } },
    { name: "speed-server", testMatch: /page\.bench/, use: desktop },
    { name: "speed-site", testMatch: /bench/, use: { ...desktop, isSite: true } },
  ],
});
