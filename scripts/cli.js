// The game-night command, from a checkout. A Node.js that is too old can read this file, but no more.
import "../cli/node-version.cjs";

const PARENT_CHECK_MS = 250;

// npm passes a signal only to the shell that it runs this in. Debian's then ends, and passes on nothing.
if (process.env.npm_lifecycle_event) {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_CHECK_MS).unref();
}

void import("./prepare.js").then(({ prepare }) => {
  prepare();
  // npm runs scripts in the project's folder, but a path in a flag means one from where it was typed.
  process.chdir(process.env.INIT_CWD || process.cwd());
  return import(new URL("../dist/cli/main.js", import.meta.url).href);
});
