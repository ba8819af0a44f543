// The game-night command, from a checkout.
import { prepare } from "./prepare.js";

prepare();
// npm runs scripts in the project's folder, but a path in a flag means one from where it was typed.
process.chdir(process.env.INIT_CWD ?? process.cwd());
await import(new URL("../dist/cli/main.js", import.meta.url).href);
