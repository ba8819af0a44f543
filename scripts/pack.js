// npm runs this after `npm install`, before `npm pack`, and when it installs from a git URL.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, install, ROOT } from "./prepare.js";

if (!existsSync(join(ROOT, "node_modules/vite"))) install();
build();
