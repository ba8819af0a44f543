/** Makes a party, as its people would have by hand, with a match about to begin. */
import { random } from "../../server/random.ts";
import { hashToken, makeId, makeToken } from "../../server/tokens.ts";
import { hasBots, type AnyGame, type Catalog } from "../../shared/kit/contract.ts";
import { parseOption } from "../../shared/kit/options.ts";
import { AGES } from "../../shared/limits.ts";
import { itemAt, range } from "../../shared/lists.ts";
import type { Setup, TableReport } from "../../shared/match/dev-report.ts";
import { CLASSIC, idInMode, inMode, modesOf } from "../../shared/match/modes.ts";
import { setOption } from "../../shared/party/board-games.ts";
import { makeCode } from "../../shared/party/code.ts";
import { addBot, addPerson } from "../../shared/party/members.ts";
import { makeParty, type Party } from "../../shared/party/party.ts";
import { addScreen } from "../../shared/party/screens.ts";
import { pickGame } from "../../shared/party/sittings.ts";
import { isRefused } from "../../shared/refusal.ts";
import type { Membership, ScreenPass } from "../../shared/wire/protocol.ts";
import { accepted } from "../usage.ts";
import type { Build } from "./builder.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"];
const USUAL_SEATS = 4;
const USUAL_PHONES = 2;

export interface Seating {
  party: Party;
  screen: ScreenPass;
  phones: Membership[];
}

/** The nearest that the game allows, which an edit may have changed. */
export function fitSetup(game: AnyGame, wanted: Partial<Setup>): { setup: Setup; rules: AnyGame } {
  const mode = (inMode(game, wanted.mode) && wanted.mode) ?? CLASSIC;
  const rules = inMode(game, mode) ?? game;
  const { minPlayers, maxPlayers } = rules.box;
  const usualSeats = within(USUAL_SEATS, minPlayers, maxPlayers);
  const { phones: asked = within(usualSeats - 1, 1, USUAL_PHONES) } = wanted;
  const phones = within(asked, hasBots(rules) ? 1 : minPlayers, maxPlayers);
  const seats = within(phones + (wanted.bots ?? usualSeats - phones), minPlayers, maxPlayers);
  const bots = hasBots(rules) ? Math.max(0, seats - phones) : 0;
  const options = Object.entries(wanted.options ?? {}).filter(
    ([key, typed]) => !isRefused(parseOption(rules.optionRanges, key, typed)),
  );
  return { rules, setup: { phones, bots, mode, options: Object.fromEntries(options) } };
}

export function seatParty(catalog: Catalog, gameId: string, setup: Setup): Seating {
  const party = makeParty(catalog, makeId(), makeCode(random), "Game Night");
  // A programmer thinks for longer than any timer.
  party.turnSeconds = 0;
  accepted(pickGame(party, gameId, setup.mode === CLASSIC ? undefined : setup.mode));
  for (const [key, typed] of Object.entries(setup.options)) accepted(setOption(party, key, typed));

  const makePass = (): ScreenPass => ({
    partyId: party.id,
    code: party.code,
    token: makeToken(party.id),
  });
  const screen = makePass();
  addScreen(party, hashToken(screen.token));
  const phones = range(setup.phones).map((at) => ({ ...makePass(), name: nameAt(at) }));
  for (const { name, token } of phones) {
    const age = String(AGES.max);
    accepted(addPerson(party, { name, age, playsNext: true, tokenHash: hashToken(token) }));
  }
  for (const _ of range(setup.bots)) accepted(addBot(party));
  return { party, screen, phones };
}

export function reportTable(build: Build, mode: string, { screen, phones }: Seating): TableReport {
  const rules = inMode(build.rules, mode) ?? build.rules;
  const { covers = {} } =
    build.listing.games.find(({ id }) => id === idInMode(build.id, mode)) ?? {};
  return {
    title: covers.en?.title ?? build.id,
    screen,
    phones,
    lessons: build.lessons,
    minPlayers: rules.box.minPlayers,
    maxPlayers: rules.box.maxPlayers,
    hasBots: hasBots(rules),
    modes: modesOf(build.rules),
    languages: Object.keys(covers),
    optionRanges: rules.optionRanges,
  };
}

function nameAt(at: number): string {
  const round = Math.floor(at / NAMES.length);
  return itemAt(NAMES, at % NAMES.length) + (round > 0 ? ` ${round + 1}` : "");
}

function within(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
