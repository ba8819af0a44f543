/** Serves the client from its sources, through Vite, with hot reload. */
import { createServer } from "vite";
import { startServer } from "./server.ts";
import { parseSettings, settingsFromEnvironment } from "./settings.ts";

const vite = await createServer({ server: { middlewareMode: true }, appType: "spa" });
const settings = parseSettings(settingsFromEnvironment());
const { localUrl } = await startServer(settings, { client: vite.middlewares });
console.log(`Game Night is at ${localUrl}, and reloads as you edit.`);
