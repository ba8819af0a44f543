import type * as en from "../en/works.ts";

export const works: typeof en.works = {
  hidden: "Dolt",
  left: (count) => `${count} tecken kvar`,
  tooMany: (count) => `${count} tecken för mycket`,
  drawing: "En teckning",
  hideSomething: "Dölj något",
  hideHint: "Det du döljer försvinner genast från alla skärmar, och ur reprisen.",
  nothingYet: "Inget har visats än.",
  hide: "Dölj",
  showAgain: "Visa igen",
  filter: "Filtrera fula ord",
  filterHint: "Det känner bara till engelska ord.",
  nextRound: "Du är med när en ny runda börjar",
};
