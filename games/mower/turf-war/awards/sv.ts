import { counted } from "#kit/rules";
import type en from "./en.ts";

export default {
  awards: {
    rammed: {
      name: "Dubbelagenten",
      line: (times) =>
        `Rammad till att klippa åt motståndarna ${counted(times, "en gång", "gånger")}.`,
    },
    rams: {
      name: "Värvaren",
      line: (rams) => `Övertalade motståndare med ${counted(rams, "1 ramning", "ramningar")}.`,
    },
    gnomes: {
      name: "Tomtar på loftet",
      line: (gnomes) => `Körde över ${counted(gnomes, "1 tomte", "tomtar")}. Inga vittnen.`,
    },
    petrol: {
      name: "Mackens stamkund",
      line: (times) => `Tankade fullt ${counted(times, "en gång", "gånger")}.`,
    },
    mowed: {
      name: "Här klipps det",
      line: (rounds) => `Ingen klippte mer i ${counted(rounds, "1 omgång", "omgångar")}.`,
    },
  },
  moment: "De sista fem sekunderna",
  feats: {
    mowed: {
      name(course) {
        const [seconds, side] = course.split(" ");
        return `Mest gräs på ${seconds} sekunder, ${side} mot ${side}`;
      },
      figure: (area) => `${area} m²`,
    },
  },
} satisfies typeof en;
