import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  joinAt: "Gå med i mobilen på",
  withCode: "med koden",
  outOfReach: "Mobiler når inte",
  codeHidden: "Be värden om koden.",
  firstIsHost: "Först in blir värd.",
  drumroll: "Vi börjar nerifrån …",
  others: (count) => `${count} till`,
};
