import type * as en from "../en/living-room.ts";
import { format } from "./format.ts";

export const tv: typeof en.tv = {
  open: "Öppna en fest på den här tv:n",
  show: "Visa på tv",
  showHint: (address) => `Öppna ${address} på tv:n`,
  upNext: "På tur",
  pressForSound: "Tryck på valfri knapp för ljud",
  hideCode: "Dölj koden",
  hideCodeHint:
    "För streaming. Alla skärmar döljer koden, länken och QR-koden tills någon ber att få se dem.",
  readAloud: "Låt programledaren tala",
  readAloudHint: "Tv:n läser upp hennes repliker.",
  disconnect: "Koppla från tv-skärmar",
  disconnected: "Den här skärmen är inte längre ansluten till festen.",
  controller: "Använd som kontroll",
  controllerHint: "En tv visar spelplanen. Här syns då bara dina knappar.",
  showBoard: "Visa spelplanen",
};

export const audience: typeof en.audience = {
  react: "Reagera",
  reactions: { "👏": "Applåd", "😂": "Skratt", "😮": "Wow", "🔥": "Glödhett", "❤️": "Kärlek" },
  hideReactions: "Dölj reaktioner",
  list: "Visa festen offentligt",
  listHint: "Alla som öppnar servern kan då titta på matcherna, men inte gå med.",
  follow: "Låt tittarlänkar följa festen",
  followHint:
    "Den som har en tittarlänk följer med till varje ny match. Gäller alltid en offentlig fest.",
  share: "Dela",
  watchLive: "Se matchen som pågår nu",
  onNow: "Just nu",
  watch: (title, players) => `Titta på ${title}, ${players} spelare`,
};

export const predictions: typeof en.predictions = {
  predict: "Tippa vinnaren",
  question: "Vem vinner?",
  rule: "Du får ett tips, och kan inte ändra det.",
  yours: "Ditt tips:",
  closed: "Tippningen är stängd.",
  calledIt: (names, others) =>
    names.length === 0
      ? "Det hade ingen tippat."
      : `${format.names(others > 0 ? [...names, `${others} till`] : names)} tippade rätt!`,
  prophets: "Bästa tipparna",
  record: (right, made) => `${right} rätt av ${made}`,
};
