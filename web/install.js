// Installs the npm packages, unless those of this very lock file and this Node are already there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

// npm chooses the native packages by the Node that runs it.
const wanted = `${process.version} ${process.platform} ${process.arch}\n${readFileSync("package-lock.json", "utf8")}`;
const installed = "node_modules/.installed";

if (!existsSync(installed) || readFileSync(installed, "utf8") !== wanted) {
  // The build tools are needed even where NODE_ENV is "production".
  const npm = spawnSync("npm ci --engine-strict --include=dev --no-audit --no-fund", { shell: true, stdio: "inherit" });
  if (npm.status !== 0) process.exit(1);
  writeFileSync(installed, wanted);
}
