import type { EveningView, PartyView } from "../../../shared/party/schema.ts";
import { evening as en } from "../../../shared/text/en/evening.ts";
import { evening as sv } from "../../../shared/text/sv/evening.ts";
import { language } from "../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];

export function championsOf({ standings }: EveningView): EveningView["standings"] {
  return standings.filter(({ place, points }) => place === 1 && points > 0);
}

export function headingOf({ evening, sitting }: PartyView): string {
  const champions = championsOf(evening).map(({ name }) => name);
  if (evening.status === "over") {
    return champions.length > 0 ? words.champions(champions) : words.noChampion;
  }
  if (evening.status === "paused") return words.paused;
  if (sitting?.status === "playing") return words.underWay;
  return evening.isFinale ? words.finale : words.game(evening.played + 1);
}
