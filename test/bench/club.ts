/** A club's page after five years, against after its first month. */
import assert from "node:assert/strict";
import { writeBests } from "../../server/store/clubs/bests.ts";
import { findGames } from "../../server/store/clubs/games.ts";
import { Store } from "../../server/store/store.ts";
import { hashClubToken, makeId, makeToken } from "../../server/tokens.ts";
import { clubUpdateFor } from "../../shared/club/update.ts";
import type { ClubView } from "../../shared/club/view.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import { makeParty, type Party } from "../../shared/party/party.ts";
import { catalog } from "../support/catalog.ts";
import { temporaryFolder } from "../support/folders.ts";
import { join, run, verdictFor, withTableTop } from "../support/party.ts";
import { percentile, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const NAMES = range(30).map((at) => `Member ${at}`);
const GAMES_A_NIGHT = 8;
const KINDS_OF_FEAT = 8;
const OPENINGS = 100;

export async function measureClub(runs: number) {
  const clubs = { month: await storeClub(4), years: await storeClub(260) };
  // Nobody has read them yet, so this works their ledgers out from the first game.
  await openAfresh(clubs.month);
  const refold = await openAfresh(clubs.years);
  const figures: Figures[] = [];
  for (const _ of range(runs)) {
    const [month, years] = [await openAfresh(clubs.month), await openAfresh(clubs.years)];
    figures.push({
      clubOpenMs: years.warm,
      clubOpenRatio: years.warm / month.warm,
      clubFirstOpenMs: years.first,
      clubFirstOpenRatio: years.first / month.first,
    });
  }
  return { ...summarise(figures), clubRefoldMs: Math.round(refold.first) };
}

/** The first opening after a start, and the median of those that follow. */
async function openAfresh({ dataDir, token, nights }: Awaited<ReturnType<typeof storeClub>>) {
  const server = await MeasuredServer.start("ours", dataDir);
  const times: number[] = [];
  for (const _ of range(1 + OPENINGS)) {
    const start = performance.now();
    const headers = { authorization: `Bearer ${token}` };
    const reply = await fetch(`${server.url}api/clubs/${token.split(".")[0]}`, { headers });
    const view = (await reply.json()) as ClubView;
    times.push(performance.now() - start);
    assert.deepEqual([view.nights.length, view.table.length], [nights, NAMES.length]);
  }
  await server.stop();
  return { first: times[0]!, warm: percentile(times.slice(1), 0.5) };
}

/** Through the party's own rules and the store's own writes. Nobody ever pays for the snacks. */
async function storeClub(nights: number) {
  const [dataDir, id, random] = [temporaryFolder(), makeId(), new Random(seedFromText("club"))];
  const token = makeToken(id);
  const store = await Store.open({ dataDir }, catalog);
  for (const night of range(nights)) {
    let party = makeParty(catalog, makeId(), `CODE${night}`, "Friday");
    party.club = { id, name: "Club", since: 0 };
    for (const [at, name] of NAMES.entries()) {
      const known =
        night > 0 ? { clubPersonId: at + 1 } : at === 0 && { clubKeyHash: hashClubToken(token) };
      Object.assign(join(party, name), known);
    }
    party = run(party, "Member 0", "add-snack", { description: "Crisps", cost: "30" });
    party = withTableTop(party, "Member 0", { maxPlayers: "30" });
    await store.parties.insert(party);
    const save = (before: Party | undefined, after: Party, founding?: object) =>
      store.parties.save({ id: after.id, owner: 0 }, after, {
        club: { ...clubUpdateFor(before, after)!, ...founding },
      });
    await save(
      undefined,
      party,
      night === 0 ? { founding: { name: "Club", organiserMemberId: 1 } } : {},
    );
    for (const game of range(GAMES_A_NIGHT)) {
      const before = run(party, "Member 0", "start");
      Object.assign(before.sittings[0]!, { id: `${night}-${game}` });
      party = run(
        before,
        "Member 0",
        "name-winners",
        verdictFor(before, ...random.shuffle([...NAMES]).slice(0, 3)),
      );
      await save(before, party);
      party.sittings.length = 0;
    }
    await store.clubs.change(id, async (club) => {
      const [game] = await findGames(club, "id", `${night}-0`);
      const kind = `feat-${night % KINDS_OF_FEAT}`;
      const feats = random
        .shuffle(range(NAMES.length))
        .map((who, figure) => ({ kind, who, figure, from: 0, to: 1 }));
      await writeBests(club, game!, feats);
    });
  }
  await store.close();
  return { dataDir, token, nights };
}
