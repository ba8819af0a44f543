/** docs/protocol.md is a promise to other people's programs. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/prepare.js";
import { COMMAND_NAMES } from "../../shared/party/commands.ts";
import { createParty } from "../support/guests.ts";
import { listingsIn, quotedIn, readManual } from "../support/manual.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

function firstColumnUnder(heading: string): string[] {
  const section = readManual("protocol.md").split(`\n## ${heading}\n`)[1]!.split("\n## ")[0]!;
  return section.match(/^\| `[^|]+/gm)!.flatMap(quotedIn);
}

describe("The manual's page on the protocol", () => {
  const server = useServer({ tempo: 100 });

  it("has a bot that joins a party and plays a match to its end", async () => {
    const ada = await createParty(server, "Ada", { watch: true });
    const [{ code: program } = assert.fail("No bot")] = listingsIn("protocol.md");
    const args = ["--input-type=module", "--eval", program, "bot.mjs", server.url];
    const bot = promisify(execFile)(process.execPath, [...args, ada.membership.code], {
      cwd: ROOT,
    });
    await ada.lobby.do("set-turn-timer", { seconds: 0 });
    await until(() => ada.lobby.state.members.some((it) => it.name === "Robot" && it.isOnline));
    await ada.lobby.do("add-bot");
    await ada.lobby.do("start");
    assert.match((await bot).stdout, /^Place [12]\n$/);
  });

  it("lists every command, and none that the party's room does not know", async () => {
    const listed = firstColumnUnder("The party's room");
    assert.deepEqual(
      COMMAND_NAMES.filter((name) => !listed.includes(name)),
      [],
    );
    const guest = await (await createParty(server)).invite("Bo");
    // `ask` throws for an unknown request, and only returns a refusal.
    for (const name of listed.filter((it) => it !== "leave" && it !== "not-coming"))
      await guest.lobby.ask(name, {});
  });

  it("lists routes that all answer", async () => {
    const ada = await createParty(server);
    const { code, token } = ada.membership;
    for (const command of ["add-bot", "start"]) await ada.lobby.do(command);
    await ada.lobby.do("set-date", { startsAt: Date.now() });
    for (const route of firstColumnUnder("HTTP")) {
      const [method, pattern = ""] = route.split(" /");
      const path = pattern.replace("CODE", code).replace("MATCH", ada.matchId);
      const body = { name: "Bo", age: 30, token, coming: true };
      const { status } = await (method === "GET"
        ? fetch(server.url + path)
        : server.post(path, body));
      assert.equal(status, 200, route);
    }
  });
});
