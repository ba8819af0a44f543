/** For the games in which people write or draw. */
export const works = {
  hidden: "Hidden",
  left: (count: number) => (count === 1 ? "1 character left" : `${count} characters left`),
  tooMany: (count: number) =>
    count === 1 ? "1 character too many" : `${count} characters too many`,
  drawing: "A drawing",
  hideSomething: "Hide something",
  hideHint: "What you hide goes from every screen at once, and from the replay.",
  nothingYet: "Nothing has been shown yet.",
  hide: "Hide",
  showAgain: "Show again",
  filter: "Filter rude words",
  filterHint: "It knows English words only.",
  nextRound: "You join when a new round starts",
};
