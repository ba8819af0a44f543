import manifest from "../../package.json" with { type: "json" };
import {
  COMPETITORS,
  DEFAULT_ROUNDS,
  refuseEntry,
  ROUNDS,
} from "../../shared/championship/entries.ts";
import { NO_TIME, standingsOf } from "../../shared/championship/standings.ts";
import { admit } from "../../shared/games/mower-scores/admit.ts";
import type { ScoresEvent } from "../../shared/games/mower-scores/events.ts";
import {
  apply,
  setUp,
  type ScoresAction,
  type ScoresOptions,
  type ScoresState,
} from "../../shared/games/mower-scores/rules.ts";
import { itemAt, range } from "../../shared/lists.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { isolate } from "../../shared/text/format.ts";
import { tellScores } from "../../shared/text/tell/mower-scores.ts";
import { withColons } from "../../shared/typed/keypad.ts";
import { parseCount } from "../../shared/typed/numbers.ts";
import { parseText } from "../../shared/typed/text.ts";
import { columns } from "../terminal.ts";
import type { Console } from "./console.ts";

type Page = (io: Console, sheet: ScoresState) => Promise<void> | void;

export async function keepScore(io: Console, chosen: Partial<ScoresOptions>): Promise<void> {
  const words = io.words.mower;
  const { rounds: usual = DEFAULT_ROUNDS } = chosen;
  io.say(io.paint("yellow", io.text.games.mower.title));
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
  const action = admit(sheet, 0, typed);
  return isRefused(action) ? action : apply(sheet, 0, action);
}

async function register(io: Console, sheet: ScoresState): Promise<void> {
  const words = io.words.mower;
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
    for (const event of events)
      io.say(io.paint("green", tellScores(io.text.games["mower-scores"], event)));
  }
}

async function enterTimes(io: Console, sheet: ScoresState): Promise<void> {
  for (const at of range(sheet.rounds)) {
    for (const { name, times } of sheet.competitors) {
      const ms = itemAt(times, at);
      const held = ms === NO_TIME ? "" : io.text.format.raceTime(ms);
      await io.ask(io.words.mower.time(name, at + 1, held), (time) =>
        time === ""
          ? []
          : write(sheet, { kind: "time", name, round: at + 1, time: withColons(time) }),
      );
    }
  }
}

function showStandings(io: Console, { competitors, rounds }: ScoresState): void {
  const { championship: words, format, match } = io.text;
  const standings = standingsOf(competitors);
  if (standings.every(({ total }) => total === 0)) return io.say(io.words.mower.noTimes);

  const time = (ms: number): string => (ms === NO_TIME ? "–" : format.raceTime(ms));
  const timed = [...range(rounds).map((at) => words.round(at + 1)), words.total, words.gap];
  const rows = standings.map(({ competitor, place, total, gap }) => {
    const { name, brand, times } = itemAt(competitors, competitor);
    const figures = [
      ...times.map(time),
      place > 0 ? time(total) : words.incomplete,
      gap > 0 ? `+${time(gap)}` : "–",
    ];
    return [place > 0 ? match.place(place) : "–", isolate(name), isolate(brand), ...figures];
  });
  const headings = [words.place, words.competitor, words.brand, ...timed];
  io.say("", columns([headings, ...rows], ["left", "left", "left"]), "");

  for (const [at, label] of io.words.mower.places.entries()) {
    const holders = standings.filter(({ place }) => place === at + 1);
    const names = holders.map(({ competitor }) => itemAt(competitors, competitor).name);
    if (names.length > 0) io.say(`${io.paint("green", label)}: ${format.names(names)}`);
  }
}

function showCredits(io: Console): void {
  const { authors, version, released } = io.words.mower;
  io.say(
    "",
    io.text.product,
    authors(manifest.author),
    version(manifest.version),
    released(manifest.releaseDate),
  );
}
