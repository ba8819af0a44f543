/** Who this browser is in each club. Several people may share it. */
import type { ClubPass } from "../../shared/club/view.ts";
import { makeNote } from "../storage.ts";

export interface KeptPass extends ClubPass {
  /** The person's, as the club last gave it. */
  name: string;
  /** The one before, which an invitation may still offer. */
  formerName?: string;
  personId: number;
  clubName: string;
  /** Of the seat that they last took at one of its parties. */
  seatToken?: string;
  isLinkSeen?: boolean;
}

/** The latest first. */
export const clubPasses = makeNote<KeptPass[]>("browser", "clubs", []);

export function clubPassesAt(clubId: string): KeptPass[] {
  return clubPasses.read().filter(({ clubToken }) => clubToken.startsWith(`${clubId}.`));
}
