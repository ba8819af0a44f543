import {
  defineTerminal,
  isolate,
  isRefused,
  itemAt,
  NO_TIME,
  parseCount,
  parseText,
  range,
  refuse,
  standingsOf,
  withColons,
  type Refused,
  type Terminal,
} from "#kit/rules";
import { COMPETITORS, DEFAULT_ROUNDS, refuseEntry, ROUNDS } from "../rules/entries.ts";
import { parseAction } from "../rules/parse-action.ts";
import type { ScoresEvent } from "../rules/events.ts";
import {
  apply,
  setUp,
  type ScoresAction,
  type ScoresOptions,
  type ScoresState,
} from "../rules/rules.ts";
import { tellScores } from "../text/tell.ts";
import type sentences from "../text/en.ts";
import { en } from "./en.ts";
import { sv } from "./sv.ts";

type Console = Terminal<typeof sentences, typeof en>;

type Page = (io: Console, sheet: ScoresState) => Promise<void> | void;

export default defineTerminal({ prompts: { en, sv }, play });

async function play(io: Console, chosen: Partial<ScoresOptions>): Promise<void> {
  const words = io.prompts;
  const { rounds: usual = DEFAULT_ROUNDS } = chosen;
  io.say(io.paint("yellow", words.title));
  const rounds = await io.ask<number>(words.rounds(ROUNDS.min, ROUNDS.max, usual), (typed) =>
    typed === "" ? usual : parseCount(typed, "rounds", ROUNDS),
  );
  const sheet = setUp(1, { rounds });
  await register(io, sheet);

  const pages: Page[] = [enterTimes, showStandings, showCredits];
  const menu = words.menu.map((label, at) => ({ key: `${at + 1}`, label, page: pages[at] }));
  for (;;) {
    io.say("", ...menu.map(({ key, label }) => `${key}. ${label}`));
    const { page } = await io.choose(words.choice, menu);
    if (!page) return io.say(words.goodbye);
    await page(io, sheet);
  }
}

function write(sheet: ScoresState, typed: ScoresAction): ScoresEvent[] | Refused {
  const action = parseAction(sheet, 0, typed);
  return isRefused(action) ? action : apply(sheet, 0, action);
}

async function register(io: Console, sheet: ScoresState): Promise<void> {
  const words = io.prompts;
  const { min } = COMPETITORS;
  for (;;) {
    const { competitors } = sheet;
    const name = await io.ask<string>(words.name(competitors.length + 1), (typed) => {
      if (typed === "")
        return competitors.length < min ? refuse({ code: "too-few-competitors", min }) : "";
      const read = parseText(typed, "competitor");
      // Said now, rather than after the brand has been typed for nothing.
      return isRefused(read) ? read : (refuseEntry(competitors, { name: read, brand: "" }) ?? read);
    });
    if (name === "") return;
    const events = await io.ask(words.brand(name), (brand) =>
      write(sheet, { kind: "enter", name, brand }),
    );
    for (const event of events) io.say(io.paint("green", tellScores(io.words, event)));
  }
}

async function enterTimes(io: Console, sheet: ScoresState): Promise<void> {
  for (const at of range(sheet.rounds)) {
    for (const { name, times } of sheet.competitors) {
      const ms = itemAt(times, at);
      const held = ms === NO_TIME ? "" : io.common.format.raceTime(ms);
      await io.ask(io.prompts.time(name, at + 1, held), (time) =>
        time === ""
          ? []
          : write(sheet, { kind: "time", name, round: at + 1, time: withColons(time) }),
      );
    }
  }
}

function showStandings(io: Console, { competitors, rounds }: ScoresState): void {
  const { standings: words, format } = io.common;
  const standings = standingsOf(competitors);
  if (standings.every(({ total }) => total === 0)) return io.say(io.prompts.noTimes);

  const time = (ms: number): string => (ms === NO_TIME ? "–" : format.raceTime(ms));
  const timed = [...range(rounds).map((at) => words.round(at + 1)), words.total, words.gap];
  const rows = standings.map(({ competitor, place, total, gap }) => {
    const { name, brand, times } = itemAt(competitors, competitor);
    const figures = [
      ...times.map(time),
      place > 0 ? time(total) : words.incomplete,
      gap > 0 ? `+${time(gap)}` : "–",
    ];
    return [place > 0 ? io.common.place(place) : "–", isolate(name), isolate(brand), ...figures];
  });
  const headings = [words.place, words.competitor, words.brand, ...timed];
  io.say("", io.columns([headings, ...rows], ["left", "left", "left"]), "");

  for (const [at, label] of io.prompts.places.entries()) {
    const holders = standings.filter(({ place }) => place === at + 1);
    const names = holders.map(({ competitor }) => itemAt(competitors, competitor).name);
    if (names.length > 0) io.say(`${io.paint("green", label)}: ${format.names(names)}`);
  }
}

function showCredits(io: Console): void {
  const { authors, version, released } = io.prompts;
  io.say(
    "",
    io.credits.product,
    authors(io.credits.author),
    version(io.credits.version),
    released(io.credits.releaseDate),
  );
}
