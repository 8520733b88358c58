// The two programs that the tests need: Chromium, and the desktop game to compare with.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const DESKTOP = process.env.PAIRFALL_BINARY ?? fileURLToPath(new URL("../../../target/debug/pairfall", import.meta.url));

export function launchChromium(...flags) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("No chromium on PATH. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

/** What the desktop's `pairfall` prints. */
export function desktop(commandLine, input = "") {
  return execFileSync(DESKTOP, commandLine.split(" "), { input, encoding: "utf8", stdio: "pipe" });
}
