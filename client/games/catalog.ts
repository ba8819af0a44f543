import type { JSX } from "preact";
import type { GameId } from "../../shared/games/catalog.ts";
import type { AnyGame } from "../../shared/games/contract.ts";
import { Picture as BlackjackPicture } from "./blackjack/picture.tsx";
import type { GameScreen } from "./contract.ts";
import { Picture as MowerScoresPicture } from "./mower-scores/picture.tsx";
import { Picture as MowerPicture } from "./mower/picture.tsx";
import { Picture as QuidditchPicture } from "./quidditch/picture.tsx";
import { Picture as SpaceRacePicture } from "./space-race/picture.tsx";

interface BuiltInGame {
  Picture: () => JSX.Element;
  /** Fetches the game's code, and PixiJS with it. */
  load: () => Promise<{ screen: GameScreen }>;
  /** For its replays and the fairness check. */
  loadRules: () => Promise<AnyGame>;
}

export const CATALOG: Record<GameId, BuiltInGame> = {
  "space-race": {
    Picture: SpaceRacePicture,
    load: () => import("./space-race/index.tsx"),
    loadRules: async () => (await import("../../shared/games/space-race/index.ts")).spaceRace,
  },
  blackjack: {
    Picture: BlackjackPicture,
    load: () => import("./blackjack/index.tsx"),
    loadRules: async () => (await import("../../shared/games/blackjack/index.ts")).blackjack,
  },
  quidditch: {
    Picture: QuidditchPicture,
    load: () => import("./quidditch/index.tsx"),
    loadRules: async () => (await import("../../shared/games/quidditch/index.ts")).quidditch,
  },
  mower: {
    Picture: MowerPicture,
    load: () => import("./mower/index.tsx"),
    loadRules: async () => (await import("../../shared/games/mower/index.ts")).mower,
  },
  "mower-scores": {
    Picture: MowerScoresPicture,
    load: () => import("./mower-scores/index.tsx"),
    loadRules: async () => (await import("../../shared/games/mower-scores/index.ts")).mowerScores,
  },
};

/** Whether a game is built in, and neither one that somebody has brought nor one that this build lacks. */
export function isBuiltIn(id: string): id is GameId {
  return Object.hasOwn(CATALOG, id);
}
