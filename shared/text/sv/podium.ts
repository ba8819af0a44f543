import type { podium as english } from "../en/podium.ts";

export const podium: typeof english = {
  drumroll: "Vi börjar nerifrån …",
  others: (count) => `${count} till`,
};
