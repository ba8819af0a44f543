import type * as en from "../en/demo.ts";

export const demo: typeof en.demo = {
  label: "Så spelar du",
  lookUp: "Titta på tv:n",
  why: "Den visar hur man spelar. Din tid har inte börjat.",
  waiting: "Spelet börjar när alla har tryckt på Hoppa över, eller om en liten stund.",
  skip: "Hoppa över",
  count: (ready, present) => `${ready} av ${present}`,
  ready: (ready, present) => `Redo att börja: ${ready} av ${present}`,
};
