/** Measures the built `verify` on the largest real records and on hostile ones. It needs GNU time. */
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import {
  alteredRace,
  GREEDY,
  longestBlackjack,
  longestLive,
  nested,
  serveEndlessReplies,
} from "../support/hard-records.ts";

/** GNU time gives the peak of the larger process only, so the one that waits tells its own. */
const TELL_PEAK = `data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

async function measure(name: string, source: string): Promise<void> {
  const command = [process.execPath, "--import", TELL_PEAK, join(ROOT, "dist/cli/main.js")];
  const printed = await new Promise<string>((resolve) => {
    const args = ["-qf", "%U %S %e %M", ...command, "verify", source];
    execFile("/usr/bin/time", args, (_, stdout, stderr) => resolve(stdout + stderr));
  });
  const [said = "", ...figures] = printed.trim().split("\n").slice(-3);
  const [waiter = 0, user = 0, system = 0, wall, checker = 0] = figures
    .join(" ")
    .split(" ")
    .map(Number);
  const megabytes = Math.round(((waiter + checker) * 1024) / 1e6);
  const cost = `${(user + system).toFixed(2)} s CPU, ${wall} s in all, ${megabytes} MB`;
  console.log(`${name}: ${cost}. ${said.replace(source, "…")}`);
}

const mower = longestLive("mower");
const FILES = {
  mower: () => JSON.stringify(mower),
  "mower, indented": () => JSON.stringify(mower, null, 4).replaceAll("\n", "\r\n"),
  quidditch: () => JSON.stringify(longestLive("quidditch")),
  blackjack: () => JSON.stringify(longestBlackjack()),
  "a billion rounds": () => alteredRace(/"rounds":2/, '"rounds":1e9'),
  "a tick of 1e15": () => alteredRace(/\]\}$/, ',{"tick":1e15,"inputs":[]}]}'),
  "ten million nested lists": () => alteredRace(/"places":/, `"places":${nested(10e6)},"was":`),
  "one long string": () => `"${"Г".padEnd(63e6, "a")}"`,
  "a million wrong entries": () => alteredRace(/"log":\[/, `"log":[${"0,".repeat(1e6)}`),
  ...GREEDY,
};

const folder = mkdtempSync(join(tmpdir(), "verify-cost-"));
const { url, close } = await serveEndlessReplies();
try {
  for (const [name, make] of Object.entries(FILES)) {
    const [file, json] = [join(folder, "record.json"), make()];
    writeFileSync(file, json);
    await measure(`${name} (${(json.length / 1e6).toFixed(2)} MB)`, file);
  }
  for (const device of ["/dev/zero", "/dev/urandom"]) await measure(device, device);
  for (const path of ["/silent", "/dripping", "/compressed"]) await measure(path, url + path);
} finally {
  close();
  rmSync(folder, { recursive: true });
}
