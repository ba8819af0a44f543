/** Serves the client from its sources, through Vite, with hot reload. */
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { loadCatalog } from "./games/load.ts";
import { startServer } from "./server.ts";
import { parseSettings, settingsFromEnvironment } from "./settings.ts";

const vite = await createServer({ server: { middlewareMode: true }, appType: "spa" });
const settings = parseSettings(settingsFromEnvironment());
const catalog = await loadCatalog(fileURLToPath(new URL("../games", import.meta.url)));
const { localUrl } = await startServer(settings, { catalog, client: vite.middlewares });
console.log(`Game Night is at ${localUrl}, and reloads as you edit.`);
