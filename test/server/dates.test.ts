import assert from "node:assert/strict";
import type { Invitation } from "../../shared/wire/protocol.ts";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

describe("A party's date", () => {
  const server = useServer();

  async function datedParty(days: number, theme?: string) {
    const ada = await createParty(server, "Ada", { theme });
    const startsAt = Date.now() + days * DAY_MS;
    await ada.lobby.do("set-date", { startsAt });
    return { ada, startsAt, route: `api/parties/${ada.membership.code}` };
  }

  it("is within a year, and can be taken away", async () => {
    const { ada, route } = await datedParty(3);
    for (const startsAt of [1, Date.now() + 400 * DAY_MS])
      assert.deepEqual(await ada.lobby.ask("set-date", { startsAt }), { code: "date-too-far" });
    await ada.lobby.do("set-date", { startsAt: 0 });
    assert.deepEqual(Object.keys((await server.get(route)).body), ["partyId", "code", "theme"]);
    assert.equal((await server.get(`${route}/calendar.ics`)).status, 404);
  });

  it("comes as a calendar file, with the theme escaped and folded", async () => {
    const { startsAt, route, ada } = await datedParty(3, `a,b;c\\ ${"🎲".repeat(40)}`);
    const response = await fetch(`${server.url}${route}/calendar.ics`);
    assert.match(response.headers.get("content-type") ?? "", /^text\/calendar/);
    const file = await response.text();
    assert.ok(file.split("\r\n").every((line) => Buffer.byteLength(line) <= 75));
    const lines = file.replaceAll("\r\n ", "").split("\r\n");
    assert.ok(lines.includes(String.raw`SUMMARY:a\,b\;c\\ ${"🎲".repeat(40)}`));
    assert.ok(
      lines.some(
        (line) => line.startsWith("URL:http") && line.endsWith(`/p/${ada.membership.code}`),
      ),
    );
    const start = lines.find((line) => line.startsWith("DTSTART:")) ?? "";
    const iso = start.replace(/^DTSTART:(....)(..)(..)T(..)(..)(..)Z$/, "$1-$2-$3T$4:$5:$6Z");
    assert.equal(Date.parse(iso), startsAt - (startsAt % 1000));
    assert.deepEqual([lines[0], ...lines.slice(-2)], ["BEGIN:VCALENDAR", "END:VCALENDAR", ""]);
  });

  it("gets answers that make no member, and that only their own browser can change", async () => {
    const { ada, route, startsAt } = await datedParty(3);
    const answer = (coming: boolean, browser: string) =>
      server.post(`${route}/replies`, { name: "Bo", coming, browser });
    assert.deepEqual((await answer(true, "mine")).body, { name: "Bo", coming: true });
    const { body } = await server.get<Invitation>(route);
    assert.deepEqual([body.startsAt, body.coming], [startsAt, 2]);
    assert.equal((await answer(false, "another")).status, 409);
    await answer(false, "mine");
    await until(() => ada.lobby.state.replies[0]?.isComing === false);
    assert.equal(ada.lobby.state.members.length, 1);
  });

  it("keeps it from being swept away", async () => {
    await datedParty(30);
    await createParty(server);
    server.sql("UPDATE parties SET visited_at = '2000'");
    await server.restart({ retentionDays: "7" });
    assert.equal(server.sql("SELECT id FROM parties").length, 1);
    server.sql(
      "UPDATE parties SET document = json_set(document, '$.startsAt', ?)",
      Date.now() - 8 * DAY_MS,
    );
    await server.restart({ retentionDays: "7" });
    assert.deepEqual(server.sql("SELECT id FROM parties"), []);
  });
});
