export const podium = {
  drumroll: "From the bottom up…",
  others: (count: number) => `${count} more`,
};
