import type { JSX } from "preact";
import type { GameId } from "../../shared/games/catalog.ts";
import { Picture as BlackjackPicture } from "./blackjack/picture.tsx";
import type { GameScreen } from "./contract.ts";
import { Picture as MowerScoresPicture } from "./mower-scores/picture.tsx";
import { Picture as MowerPicture } from "./mower/picture.tsx";
import { Picture as QuidditchPicture } from "./quidditch/picture.tsx";
import { Picture as SpaceRacePicture } from "./space-race/picture.tsx";

interface ShelvedGame {
  Picture: () => JSX.Element;
  /** Fetches the game's code, and PixiJS with it. */
  load: () => Promise<{ screen: GameScreen }>;
}

export const SHELF: Record<GameId, ShelvedGame> = {
  "space-race": { Picture: SpaceRacePicture, load: () => import("./space-race/index.tsx") },
  blackjack: { Picture: BlackjackPicture, load: () => import("./blackjack/index.tsx") },
  quidditch: { Picture: QuidditchPicture, load: () => import("./quidditch/index.tsx") },
  mower: { Picture: MowerPicture, load: () => import("./mower/index.tsx") },
  "mower-scores": { Picture: MowerScoresPicture, load: () => import("./mower-scores/index.tsx") },
};

/** Whether a game is built in, and not one that somebody has brought. */
export function isOnShelf(id: string): id is GameId {
  return Object.hasOwn(SHELF, id);
}
