// Runs a program until its own standard input closes, which the system does however the server ends.
// Left to itself, a tunnel outlives a server that is killed.
import { spawn } from "node:child_process";

/** As a shell has it. */
const NOT_FOUND = 127;
const GRACE_MS = 2000;

const [program = "", ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: ["ignore", "ignore", "inherit"], windowsHide: true });

child.on("exit", (code) => process.exit(code ?? 1));
child.on("error", (error) => {
  console.error(error.message);
  process.exit("code" in error && error.code === "ENOENT" ? NOT_FOUND : 1);
});

function end() {
  child.kill();
  setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
}

process.stdin.on("close", end).resume();
process.on("SIGTERM", end);
