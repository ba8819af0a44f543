import type { Advice } from "../advice.ts";

export const advice: Advice = {
  "too-young": ({ minAge, isHost }) =>
    `Spelet är från ${minAge} år. ${isHost ? "Välj ett annat, eller ändra åldern på dess kort." : "Titta och heja på, eller be värden om ett annat!"}`,
  "already-playing": () => "Prova ett annat namn, eller lägg till en initial.",
  "table-full": ({ isHost }) =>
    isHost
      ? "Välj ett spel eller läge med fler platser."
      : "Du kan titta på, och står i kö till en plats.",
  "too-few-players": ({ hasBots }) =>
    hasBots ? "Bjud in vänner, eller lägg till en bot." : "Bjud in vänner.",
  "enough-snacks": () => "Spara ditt till senare, eller ta tillbaka något.",
  "rating-invalid": () => "Skriv ett tal från 0 till 100.",
  "rating-zeroed": () => "Du kan ändra det på spelets kort.",
  "already-decided": () => "Om det är fel kan du rätta det under poängtavlan.",
  "did-not-play": () => "Välj bland dem som spelade.",
  "party-full": () => "Be värden om en länk för att titta.",
  "not-your-snack": () => "Fråga den personen.",
  "not-your-game": () => "Fråga ägaren.",
  "host-only": () => "Fråga värden.",
  "game-already-here": () => "Leta efter det bland spelen.",
  "enough-screens": () => "Be värden koppla från tv-skärmarna.",
  "enough-prompts": () => "Ta tillbaka några först.",
  "no-bots": () => "Bjud in vänner, eller välj ett annat spel.",
  "no-seat-to-claim": () => "Kontrollera namnet, eller gå med som ny.",
  muted: () => "Be värden häva det.",
};
