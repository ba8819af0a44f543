import type { FacePart } from "../../faces.ts";

const parts: Record<FacePart, string> = {
  top: "On top",
  glasses: "Eyes",
  beard: "Chin",
  ears: "Ears",
};

/** In the order of a look's digits. */
// prettier-ignore
const choices: Record<FacePart, string[]> = {
  top: [
    "Bald", "Top hat", "Party hat", "Viking helmet", "Chef’s hat", "Mohawk", "Curls", "Quiff", "Buns",
    "Cowboy hat", "Wizard’s hat", "Propeller cap", "Pirate hat", "Sprout", "Fried egg", "Duck",
  ],
  glasses: [
    "Bare eyes", "Round glasses", "Sunglasses", "Monocle", "Eye patch", "3D glasses", "Diving mask",
    "One big eyebrow",
  ],
  beard: [
    "Bare chin", "Twirly moustache", "Full beard", "Long white beard", "Walrus moustache", "Red nose",
    "Whiskers", "Bow tie",
  ],
  ears: [
    "No ears", "Big ears", "Cat ears", "Rabbit ears", "Elf ears", "Mouse ears", "Antlers", "Headphones",
  ],
};

export const faces = {
  dressUp: "Dress up",
  draw: "Draw my own",
  surprise: "Surprise me",
  keep: "That’s me",
  paper: "A bare head to draw on",
  parts,
  choices,
};
