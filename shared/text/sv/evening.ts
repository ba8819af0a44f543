import { isolate } from "../../format.ts";
import type { evening as english } from "../en/evening.ts";
import { format } from "./format.ts";

export const evening: typeof english = {
  game: (number) => `Rösta om spel ${number}`,
  finale: "Rösta om finalen",
  double: "Den räknas dubbelt!",
  left: (minutes) => `Ungefär ${minutes} min kvar`,
  underWay: "Kvällen är igång",
  paused: "Kvällen är pausad",
  pausedHint: "Spel som startar nu räknas inte in i den.",
  onlyChoice:
    "Inget annat spel passar alla. Pausa kvällen och sänk åldern på ett spels kort för att få fler.",
  voteOf: (name) => `${isolate(name)}, nu röstar du.`,
  onPhones: "Rösta i mobilen.",
  votes: (count) => (count === 1 ? "1 röst" : `${count} röster`),
  waitingFor: (names) =>
    names.length > 3 ? `${names.length} har inte röstat än.` : `Väntar på ${format.names(names)}.`,
  startsIn: (seconds) => `Börjar om ${seconds} s`,
  standings: "Ställning",
  gained: (points) => `+${points}`,
  champions: (names) => `${format.names(names)} är kvällens mästare!`,
  noChampion: "Kvällen vann över alla!",
  pause: "Pausa kvällen",
  resume: "Fortsätt kvällen",
  end: "Avsluta kvällen",
  endQuestion: {
    title: "Avsluta kvällen nu?",
    warning: "Det blir ingen final. Den som leder blir mästare.",
    yes: "Avsluta",
  },
  close: "Tillbaka till spelen",
};
