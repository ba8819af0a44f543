export const tv = {
  joinAt: "Join on your phone at",
  withCode: "with the code",
  /** The address follows. */
  outOfReach: "Phones cannot reach",
  codeHidden: "Ask the host for the code.",
  firstIsHost: "The first to join becomes the host.",
  drumroll: "From the bottom up…",
  others: (count: number) => `${count} more`,
};
