/** What there is to say of a change in the party. */
import type { PresenterMood } from "../../../shared/kit/remarks.ts";
import type { PartyView } from "../../../shared/party/schema.ts";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import type { Blanks, Cue } from "./cue.ts";
import type { GeneralLines } from "./lines/en.ts";

/** It is not asked while the party knows a result that the TV may still be leading up to. */
type Source = (before: PartyView, now: PartyView, lines: GeneralLines) => Cue[];

/** The standings are left to move first. */
const STANDINGS_SECONDS = 2.5;

function occasion(
  pool: readonly string[],
  mood: PresenterMood,
  more: Blanks & Partial<Cue> = {},
): Cue {
  return { pools: [pool], mood, isOccasion: true, ...more };
}

const arrivals: Source = (before, now, lines) =>
  now.members
    .filter(({ id }) => !before.members.some((known) => known.id === id))
    .map(({ name, isBot }) =>
      occasion(isBot ? lines.botArrives : lines.arrives, isBot ? "smirk" : "cheer", {
        who: name,
        isOccasion: !isBot && now.sitting?.status !== "playing",
      }),
    );

const opening: Source = (before, { sitting, evening }, lines) => {
  if (sitting?.status !== "playing" || sitting.id === before.sitting?.id) return [];
  if (evening.isFinale) return [occasion(lines.finaleStarts, "gasp")];
  const outvoted = before.evening.votes.find(({ gameId }) => gameId !== sitting.gameId);
  const who = before.members.find(({ id }) => id === outvoted?.memberId)?.name;
  return [occasion(lines.starts, "smirk", { who, pools: [lines.outvoted, lines.starts] })];
};

/** A game on the table has no match on the TV, to bring its result. */
const tableTopResult: Source = (before, { sitting }, lines) => {
  if (before.sitting?.status !== "playing" || sitting?.status !== "finished") return [];
  if (!isTableTop(sitting.gameId)) return [];
  const winners = sitting.players.filter(({ memberId }) => sitting.winnerIds.includes(memberId));
  if (winners.length > 1) return [occasion(lines.sharedWin, "cheer", { figure: winners.length })];
  const who = winners[0]?.name;
  return [who ? occasion(lines.win, "cheer", { who }) : occasion(lines.noWinner, "gasp")];
};

function leadersOf({ evening }: PartyView): string[] {
  return evening.standings
    .filter(({ place, points }) => place === 1 && points > 0)
    .map(({ name }) => name);
}

const lead: Source = (before, now, lines) => {
  const { status, played } = now.evening;
  const [who, ...level] = leadersOf(now);
  const isNews = status === "on" && played > before.evening.played;
  if (!isNews || !who || level.length > 0 || now.sitting?.status === "playing") return [];
  const pool = leadersOf(before).includes(who) ? lines.stillLeads : lines.takesLead;
  return [occasion(pool, "smirk", { who, afterSeconds: STANDINGS_SECONDS })];
};

const vote: Source = (before, { evening }, lines) => {
  if (evening.choices.length === 0 || before.evening.choices.length > 0) return [];
  if (before.evening.status === "off" || before.evening.status === "over") {
    return [occasion(lines.eveningStarts, "cheer")];
  }
  const afterSeconds = STANDINGS_SECONDS;
  return evening.isFinale
    ? [occasion(lines.finaleVote, "gasp", { afterSeconds })]
    : [occasion(lines.vote, "smirk", { afterSeconds })];
};

const champion: Source = (before, now, lines) => {
  if (now.evening.status !== "over" || before.evening.status === "over") return [];
  const [who, ...level] = leadersOf(now);
  const pool = level.length > 0 ? lines.champions : lines.champion;
  const afterSeconds = STANDINGS_SECONDS;
  const goodNight = occasion(lines.goodNight, "smirk", { afterSeconds });
  return who ? [occasion(pool, "cheer", { who, afterSeconds }), goodNight] : [goodNight];
};

const SOURCES: readonly Source[] = [arrivals, opening, tableTopResult, lead, vote, champion];

export const cuesOfParty: Source = (before, now, lines) =>
  SOURCES.flatMap((source) => source(before, now, lines));
