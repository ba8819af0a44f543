import { wobble } from "./rules.ts";

const line = () => wobble({ flaw: "awards" }, "awards");
const claim = { who: 0, figure: 1, place: 1, isShared: false, strength: 1 };

export default {
  claims: () => ({ keen: [claim] }),
  sentences: { en: { awards: { keen: { name: "Keenest", line } } } },
};
