// The game-night command, from a checkout. A Node.js that is too old can read this file, but no more.
import "../cli/node-version.cjs";

void import("./prepare.js").then(({ prepare }) => {
  prepare();
  // npm runs scripts in the project's folder, but a path in a flag means one from where it was typed.
  process.chdir(process.env.INIT_CWD || process.cwd());
  return import(new URL("../dist/cli/main.js", import.meta.url).href);
});
