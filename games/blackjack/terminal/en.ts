export const en = {
  houseRules: "House rules",
  you: "You",
  handNumber: (number: number) => `Hand ${number}`,
  newGame: { key: "n", label: "New game" },
  quit: { key: "q", label: "Quit" },
  bet: (min: number, max: number, last: number) =>
    `Your bet (${min} to ${max}, Enter for ${last})?`,
  broke: "You are out of chips.",
  leaving: (chips: string) => `You leave with ${chips}. Thanks for playing!`,
  player: "The player",
};
