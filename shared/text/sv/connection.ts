import type * as en from "../en/connection.ts";

export const connection: typeof en.connection = {
  connecting: "Ansluter…",
  reconnecting: "Återansluter…",
  replaced: "Du spelar i en annan flik",
  replacedHint: "En plats kan bara vara i en flik åt gången.",
  takeBack: "Spela här",
  tryAgain: "Försök igen",
  socketsBlocked:
    "Servern svarar, men direktanslutningen kommer inte fram. Prova att stänga av Privat reläservice på iCloud, VPN eller proxy, eller byt nätverk.",
  mayHaveMoved: "Om det dröjer, be värden om en ny länk och ange samma namn där.",
  pageFault:
    "Det har blivit fel i själva sidan. Ladda om den, och prova en nyare webbläsare om det inte hjälper.",
};
