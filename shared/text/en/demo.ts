/** For the demonstration with which a game opens. */
export const demo = {
  label: "How to play",
  lookUp: "Look at the TV",
  why: "It is showing how to play. Your time has not started.",
  waiting: "The game starts when everybody has pressed Skip, or in a moment.",
  skip: "Skip",
  count: (ready: number, present: number) => `${ready} of ${present}`,
  ready: (ready: number, present: number) => `Ready to start: ${ready} of ${present}`,
};
