export const en = {
  names: ["One", "Two", "Three", "Four", "Five", "Six"],
  howMany: (min: number, max: number) => `How many players (${min} to ${max})?`,
  wrongCount: (min: number, max: number) => `Type a whole number from ${min} to ${max}.`,
  playRound: (round: number) => `Press Enter to play round ${round}.`,
  ranDry: (name: string) => `${name} has run dry.`,
  again: "Play again (Y for yes, anything else to exit)?",
  /** Besides Y. */
  yes: "y",
  goodbye: "Thanks for playing!",
};
