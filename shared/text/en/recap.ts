import { format } from "./format.ts";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

export const recap = {
  heading: "The recap",
  loading: "Gathering the best bits…",
  date: (iso: string) => DATE.format(new Date(iso)),
  champion: (count: number) => `${count === 1 ? "Champion" : "Champions"} of the night`,
  noChampion: "The evening beat everybody!",
  names: (names: string[]) => format.names(names),
  andMore: (names: string[], more: number) => format.names([...names, `${more} more`]),
  works: "The best bits",
  drawing: (caption: string) => `A drawing: ${caption}`,
  awards: "Awards",
  standing: { sole: "", shared: "Shared", mention: "Honourable mention" },
  shared: (award: string) => `${award} (shared)`,
  alsoThere: "Also there",
  games: "What we played",
  replayOf: (title: string) => `Replay ${title}`,
  onPhones: "The whole recap is on your phones, to save as a picture.",
  save: "Save as a picture",
  share: "Share the picture",
  picture: "The night in one picture",
  saved: "It is in your downloads. You can also press and hold it, to copy or send it.",
};
