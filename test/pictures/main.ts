/** `npm run pictures` plays a short night on the built page, and redraws docs/images from it. */
import { writeFileSync } from "node:fs";
import { builtClient } from "../../server/http/pages.ts";
import { Browsers, CLIENT_FOLDER } from "../support/browser.ts";
import { temporaryFolder } from "../support/folders.ts";
import { stopPhaseClocks } from "../support/phase-clock.ts";
import { TestServer } from "../support/server.ts";
import { collage } from "./collage.ts";
import { Night } from "./night.ts";
import { showLobby, showLostProperty, showTurfWar, showYesBut } from "./scenes.ts";

stopPhaseClocks();
const server = new TestServer();
const client = builtClient(CLIENT_FOLDER);
await server.start({ dataDir: temporaryFolder(), client });
const browsers = new Browsers(server);
await browsers.launch();

const night = await Night.gather(browsers);
const lobby = await showLobby(night);
const yesBut = await showYesBut(night);
const lostProperty = await showLostProperty(night);
const turfWar = await showTurfWar(night);
await browsers.closeAll();

const pictures = {
  "yes-but": yesBut.tv,
  "lost-property": lostProperty.tv,
  night: await collage((await browsers.open("desktop", "healthz")).page, {
    tv: yesBut.tv,
    phones: [yesBut.phone, lostProperty.phone],
    below: [lobby, lostProperty.tv, turfWar],
  }),
};
for (const [name, picture] of Object.entries(pictures)) {
  writeFileSync(new URL(`../../docs/images/${name}.jpg`, import.meta.url), picture);
}
await browsers.quit();
await server.stop();
