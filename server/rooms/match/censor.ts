import type { TurnGame } from "../../../shared/kit/contract.ts";
import type { Options } from "../../../shared/kit/options.ts";
import { strikeOut, type Work } from "../../../shared/kit/works.ts";
import { exhibitOf, keyOfWork } from "../../../shared/match/exhibits.ts";
import type { TurnEntry } from "../../../shared/match/record.ts";
import type { ExhibitView } from "../../../shared/match/schema.ts";
import { isRude } from "../../word-filter.ts";
import type { Roster } from "./roster.ts";

interface Played {
  game: TurnGame;
  options: Options;
  log: readonly TurnEntry[];
}

/**
 * Keeps out of sight what the host has hidden, what a muted member has made, and what the word
 * filter catches. The store keeps all of it, so each of those can be undone.
 */
export class Censor {
  private readonly played: Played;
  private readonly roster: Roster;
  private readonly hiddenKeys: ReadonlySet<string>;

  constructor(played: Played, roster: Roster) {
    this.played = played;
    this.roster = roster;
    this.hiddenKeys = new Set([...roster.hiddenKeys, ...this.keysOfTheMuted()]);
  }

  hides(work: Work): boolean {
    const isHidden = this.hiddenKeys.size > 0 && this.hiddenKeys.has(keyOfWork(work));
    return work.length > 0 && (isHidden || this.filters(work));
  }

  filters(work: Work | undefined): boolean {
    const { roster, played } = this;
    return roster.filtersWords && typeof work === "string" && isRude(work, played.options.language);
  }

  exhibit(work: Work): ExhibitView {
    return exhibitOf(this.strike(work));
  }

  /** A partner's words may be in one. */
  strikeSecret(secret: unknown): unknown {
    if (secret === undefined || !this.played.game.works) return secret;
    return JSON.parse(JSON.stringify(secret), (_key, value: unknown) =>
      typeof value === "string" ? this.strike(value) : value,
    );
  }

  strikeEntry(entry: TurnEntry): TurnEntry {
    if ("prompts" in entry) return { prompts: entry.prompts.map((it) => this.strike(it)) };
    const work = this.workIn(entry);
    if (!("action" in entry) || work === undefined || !this.hides(work)) return entry;
    // Somebody may well answer with the very word that names the action.
    const fields = Object.entries(entry.action as object).map(([name, value]) => [
      name,
      value === work && name !== "kind" ? this.strike(work) : (value as unknown),
    ]);
    return { ...entry, action: Object.fromEntries(fields) };
  }

  private strike<Made extends Work>(work: Made): Made | string {
    return this.hides(work) ? strikeOut(keyOfWork(work)) : work;
  }

  private workIn(entry: TurnEntry): Work | undefined {
    return "action" in entry ? this.played.game.works?.madeBy(entry.action) : undefined;
  }

  /** Only what they were the first to make, or they could hide anybody's words by repeating them. */
  private keysOfTheMuted(): string[] {
    const { mutedSeats } = this.roster;
    if (mutedSeats.length === 0) return [];
    const makers = new Map<string, number>();
    for (const entry of this.played.log.toReversed()) {
      const work = this.workIn(entry);
      if (work !== undefined && "seat" in entry) makers.set(keyOfWork(work), entry.seat);
    }
    return [...makers].flatMap(([key, seat]) => (mutedSeats.includes(seat) ? key : []));
  }
}
