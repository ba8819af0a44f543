import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseSettings, StartError, type TypedSettings } from "../../server/settings.ts";

describe("Settings", () => {
  it("default to port 2567 on every interface, with the data in the home folder", () => {
    assert.deepEqual(parseSettings({}), {
      port: 2567,
      host: undefined,
      dataDir: join(homedir(), ".game-night"),
      games: [],
      publicUrl: undefined,
      trustProxy: false,
      share: false,
      sharePort: 2567,
      shareCreate: false,
      retentionDays: 90,
      clubRetentionDays: 730,
      partiesPerMinute: 30,
      wrongCodesPerMinute: 30,
      maxConnections: 20_000,
      maxRooms: 10_000,
      databaseUrl: undefined,
      redisUrl: undefined,
      nodeAddress: undefined,
    });
  });

  it("count an empty value as unset", () => {
    assert.deepEqual(parseSettings({ port: "", host: " ", dataDir: "" }), parseSettings({}));
  });

  it("read ~ as the home folder, and other folders from where the server starts", () => {
    assert.equal(parseSettings({ dataDir: "~/games" }).dataDir, join(homedir(), "games"));
    assert.equal(parseSettings({ dataDir: "~games" }).dataDir, resolve("~games"));
  });

  it("end the public address in one slash, sub-path and all", () => {
    for (const publicUrl of ["https://a.example/games", "HTTPS://A.example/games//"]) {
      assert.equal(parseSettings({ publicUrl }).publicUrl, "https://a.example/games/");
    }
  });

  it("read a switch in the usual words", () => {
    const words = ["1", "true", "ON", "yes", "0", "false", "off", "No"];
    const read = words.map((trustProxy) => parseSettings({ trustProxy }).trustProxy);
    assert.deepEqual(read, [true, true, true, true, false, false, false, false]);
  });

  const badValues: [keyof TypedSettings, string, string[]][] = [
    ["port", "PORT", ["65536", "-1", "80.5", "1e3", "eighty"]],
    ["publicUrl", "PUBLIC_URL", ["a.example", "ftp://a.example", "https://a.example/?x=1"]],
    ["trustProxy", "TRUST_PROXY", ["maybe"]],
    ["retentionDays", "RETENTION_DAYS", ["-1", "0.5", "36501"]],
  ];
  for (const [key, name, values] of badValues) {
    it(`name a bad ${name}, and say what to set it to`, () => {
      for (const value of values) {
        const opening = `${name} is "${value}". Set it to `;
        assert.throws(
          () => parseSettings({ [key]: value }),
          (error) => error instanceof StartError && error.message.startsWith(opening),
        );
      }
    });
  }
});
