import type * as en from "../en/connection.ts";

export const connection: typeof en.connection = {
  connecting: "Ansluter…",
  reconnecting: "Återansluter…",
  replaced: "Du spelar i en annan flik",
  replacedHint: "En plats kan bara vara i en flik åt gången.",
  takeBack: "Spela här",
  tryAgain: "Försök igen",
};
