// Installs the npm packages, unless those of this very lock file are already there.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const lock = readFileSync("package-lock.json", "utf8");
const installed = "node_modules/.installed-lock.json";

if (!existsSync(installed) || readFileSync(installed, "utf8") !== lock) {
  // The build tools are needed even where NODE_ENV is "production".
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
  writeFileSync(installed, lock);
}
