import type { PlayedKind } from "../../../shared/club/played.ts";
import type { Currency } from "../../../shared/typed/currencies.ts";

type OfClub<Columns> = { club_id: string } & Columns;

/** All of these go with their club, and only `club_guests` with a party. */
export interface ClubTables {
  clubs: {
    id: string;
    name: string;
    organiser_id: number;
    /** Its latest, which may be gone. */
    party_id: string;
    visited_at: string;
    /** The number of its latest game. */
    last_game: number;
    /** Raised whenever the past changes, which makes its ledger void. */
    edition: number;
    /** When each season was closed. */
    season_ends: string;
    currency: Currency;
    table_tops: string;
  };
  /** A row is never deleted, so an id in a result keeps its meaning. An erased one is blank. */
  club_people: OfClub<{
    id: number;
    name: string;
    badge: number;
    face: string;
    /** As they gave it, and when. */
    age: number | null;
    age_at: string | null;
    status: "member" | "removed" | "erased" | "merged";
    merged_into: number | null;
  }>;
  /** One with no person is a claim, and waits for the organiser. */
  club_tokens: OfClub<{
    hash: string;
    person_id: number | null;
    claimed_name: string | null;
    made_at: string;
  }>;
  /** Which person each member of a party is. */
  club_guests: OfClub<{
    party_id: string;
    member_id: number;
    person_id: number;
    is_newcomer: number;
  }>;
  club_games: OfClub<{
    id: string;
    number: number;
    night_id: string;
    party_id: string;
    theme: string;
    kind: PlayedKind;
    game_id: string;
    mode: string | null;
    title: string | null;
    weight: number;
    played_at: string;
    /** Who was there, watching or not. */
    present_ids: string;
    /** Above 0 while its claims to awards, its works and its feats are still to be read. */
    stale: number;
    claims: string | null;
  }>;
  /** A seat has a person, or else the name of a bot or an outsider. */
  club_results: OfClub<{
    sitting_id: string;
    seat: number;
    person_id: number | null;
    name: string | null;
    place: number;
    is_winner: number;
    points: number;
  }>;
  /** `maker_ids` has a comma before and after each id. */
  club_works: OfClub<{ sitting_id: string; rank: number; maker_ids: string; document: string }>;
  /** Of two with one `feat`, that with the higher `merit` is the better. */
  club_bests: OfClub<{
    feat: string;
    person_id: number;
    merit: number;
    sitting_id: string;
    broke_record: number;
    document: string;
  }>;
  /** The record of each match that holds somebody's best, without people's names. */
  club_replays: OfClub<{ sitting_id: string; record: string }>;
  /** Follows from the results, and can be deleted at any time. */
  club_ledgers: OfClub<{ document: string }>;
  /** By the party at which each was written, and its number there. */
  club_prompts: OfClub<{
    party_id: string;
    number: number;
    game_id: string;
    key: string;
    text: string;
    person_id: number;
    made_at: string;
  }>;
  /** What a party's bill has unpaid, and how much of that has since been ticked off in the club. */
  club_debts: OfClub<{
    party_id: string;
    from_id: number;
    to_id: number;
    currency: Currency;
    pennies: number;
    settled: number;
  }>;
}
