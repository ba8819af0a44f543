/** How long a game's demonstration takes. It is the same for all, so a server never loads one. */

/** For the TV to fetch it, while it shows the game's title. */
export const TITLE_SECONDS = 2;
export const SCENE_SECONDS = 5;
const SCENES = 3;
export const DEMO_SECONDS = TITLE_SECONDS + SCENES * SCENE_SECONDS;
