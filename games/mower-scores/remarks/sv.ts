import type en from "./en.ts";

export default {
  entered: [
    "{who} ställer upp, med en riktig klippare. Utomhus!",
    "{who} står på listan. Gräsmattan är underrättad.",
    "Välkommen, {who}. Motorer, knivar, vad kan gå fel?",
    "{who} anmäler sig. Häcken tar ett steg bakåt.",
    "{who} ska tävla på ett trädgårdsredskap. Med flit.",
    "En klippare till! Har du strålkastare, {who}?",
  ],
  timed: [
    "En tid för {who}. Stoppuret höll sig vaket.",
    "{who} är på tavlan och doftar gräs.",
    "Det står i böckerna nu, {who}. Böcker är gott.",
    "{who} har fått en tid. Gräset har fått frisyr.",
    "Noterat, {who}. Maskrosorna kräver omräkning.",
    "{who}, klockad på tusendelen. På en gräsklippare.",
    "Det är officiellt: {who} kom runt.",
    "Jag hade flugit, {who}. Men bra klippt.",
    "{who} lämnar en tid. Grannarna lämnar ett klagomål.",
    "Tiden är noterad. Du kan sluta vibrera nu, {who}.",
  ],
  withdrawn: [
    "{who} stryks. Någonstans gråter en tusensköna av lättnad.",
    "{who} lämnar listan, obesegrad.",
    "{who} utgår. Redskapsboden kallade.",
  ],
} satisfies typeof en;
