import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { range } from "../../shared/lists.ts";
import { readRing } from "../../shared/wire/ring.ts";
import { createParty, startRace, type Guest } from "../support/guests.ts";
import { sentenceOf } from "../support/outcomes.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

/** 300 graphemes of 16 code points, each of four bytes. The first tells messages apart. */
function longestMessage(number: number) {
  const accents = "\u{1D167}".repeat(15);
  return String.fromCodePoint(0x2_00_00 + number) + accents + `\u{20000}${accents}`.repeat(299);
}

function chatSeenBy({ lobby }: Guest) {
  return readRing(lobby.state.chat, lobby.state.chatCount).map(({ text }) => text);
}

/** Two take turns, to stay under the limit on messages. */
async function converse(speakers: [Guest, Guest], texts: string[]) {
  for (const [at, text] of texts.entries()) await speakers[at % 2]?.lobby.do("say", { text });
}

describe("Chat", () => {
  // So fast that nobody here is told to slow down.
  const server = useServer({ tempo: 10_000 });

  it("reaches the others under the speaker's name, during a match too", async () => {
    const { ada, bo } = await startRace(server);
    await bo.lobby.do("say", { text: "<b>Go!</b>", name: "Ada" });
    await ada.lobby.catchUp();
    const [line] = ada.lobby.state.chat;
    assert.deepEqual([line?.name, line?.text], ["Bo", "<b>Go!</b>"]);
  });

  it("keeps the latest 100 lines in order, through a restart", async () => {
    const ada = await createParty(server);
    const texts = range(130).map(String);
    await converse([ada, await ada.invite("Bo")], texts);
    await server.restart();
    await ada.openLobby();
    await ada.lobby.do("say", { text: "Back" });
    assert.deepEqual(chatSeenBy(ada), [...texts.slice(31), "Back"]);
    assert.equal(server.sql("SELECT * FROM chat").length, 100);
  });

  it("carries 100 of the longest messages whole, to those present and to a newcomer", async () => {
    const ada = await createParty(server);
    const texts = range(100).map(longestMessage);
    assert.equal(Buffer.byteLength(longestMessage(0)), 300 * 16 * 4);
    await converse([ada, await ada.invite("Bo")], texts);
    const cy = await ada.invite("Cy");
    await ada.lobby.catchUp();
    for (const guest of [ada, cy]) assert.ok(chatSeenBy(guest).join() === texts.join());

    await server.restart();
    await cy.openLobby();
    assert.ok(chatSeenBy(cy).join() === texts.join());
  });
});

describe("Someone who floods the chat", () => {
  const server = useServer();

  it("gets ten lines through and then one a second, on any connection, and is told to slow down", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    const start = performance.now();
    const flood = () => Promise.all(range(30).map(() => ada.lobby.ask("say", { text: "Ha" })));
    const answers = await flood();
    await ada.openLobby();
    answers.push(...(await flood()));
    const refusals = answers.filter((refusal) => refusal !== undefined);
    const said = answers.length - refusals.length;
    assert.ok(said >= 10 && said <= 10 + (performance.now() - start) / 1000, `${said} lines`);
    assert.match(sentenceOf({ refusal: refusals[0] }), /^Slow down/);
    assert.equal(ada.lobby.state.chatCount, said);

    await bo.lobby.do("say", { text: "Me too" });
    await until(async () => !(await pause(100, ada.lobby.ask("say", { text: "Sorry" }))));
  });
});
