import type { Advice } from "../advice.ts";

export const advice: Advice = {
  "too-young": ({ minAge, isHost }) =>
    `This game is for ages ${minAge} and up. ${isHost ? "Pick another, or change the age on its card." : "Watch and cheer, or ask the host for another!"}`,
  "already-playing": () => "Try another name, or add an initial.",
  "table-full": ({ isHost }) =>
    isHost
      ? "Pick a game or a mode with more seats."
      : "You can watch, and are in line for a seat.",
  "too-few-players": ({ hasBots }) =>
    hasBots ? "Invite friends, or add a bot." : "Invite friends.",
  "enough-snacks": () => "Keep yours for later, or take one back.",
  "rating-invalid": () => "Type a number from 0 to 100.",
  "rating-zeroed": () => "You can change it on the game's card.",
  "already-decided": () => "If that is wrong, correct it under the scoreboard.",
  "did-not-play": () => "Choose among those who played.",
  "party-full": () => "Ask the host for a watch link.",
  "not-your-snack": () => "Ask them.",
  "not-your-game": () => "Ask them.",
  "host-only": () => "Ask them.",
  "game-already-here": () => "Look for it among the games.",
  "enough-screens": () => "Ask the host to disconnect the TVs.",
  "enough-prompts": () => "Take some back first.",
  "no-bots": () => "Invite friends, or pick another game.",
  "no-seat-to-claim": () => "Check the name, or join as someone new.",
  muted: () => "Ask them to lift it.",
};
