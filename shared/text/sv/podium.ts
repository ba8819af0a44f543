import type { podium as english } from "../en/podium.ts";

export const podium: typeof english = {
  others: (count) => `${count} till`,
};
