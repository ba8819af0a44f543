import type en from "./en.ts";

export default {
  bust: [
    "”Bara ett till”, sa {who}. Så träffade jag stearinljuset.",
    "{who} har fler poäng än någon behöver.",
    "Tjugoett var ett tak, {who}, inte ett golv.",
    "{who} spricker. Vilken generös hand.",
    "Fina kort, {who}. Bara lite för många.",
    "{who} flög för nära glödlampan. Tsss.",
    "I de flesta spel vinner högst poäng, {who}.",
    "Det gick så bra för {who} före det kortet.",
    "{who} passerar tjugoett utan att stanna.",
    "Ambitionen var det inget fel på, {who}.",
  ],
  lose: [
    "Banken tackar {who} för gåvan.",
    "{who} har betalat givarens nya lampa.",
    "Markerna har flyttat till landet, {who}.",
    "{who} kommer tvåa. Av två.",
    "Givaren slår {who} och njuter inte ens.",
    "{who} reser lite lättare nu.",
    "Vinka till markerna, {who}. De verkar trivas där.",
    "Blir plånboken tom, {who}, flyttar jag gärna in.",
  ],
  natural: [
    "Blackjack! {who} tog skickligt emot två kort.",
    "{who} får tjugoett utan att lyfta ett finger.",
    "Blackjack för {who}. Jag kollar ärmarna. Med munnen.",
    "{who} ska nu förklara sitt system.",
    "Två kort, inga anmärkningar. Bravo, {who}.",
    "Kortleken är kär i {who}.",
  ],
  double: [
    "{who} dubblar. Dubbel insats, ett kort, inga bromsar.",
    "{who} har en känsla. Känslor kostar dubbelt.",
    "{who} dubblar. Jag vill blunda, men kan inte.",
    "Dubbelt, säger {who}, nästan utan att darra.",
  ],
  split: [
    "{who} splittar. Nu finns två saker att oroa sig för.",
    "De var ett så fint par, {who}.",
    "{who} öppnar filial.",
  ],
  dealerBust: [
    "Givaren har {figure}. Se medlidsamma ut.",
    "Huset spricker. Jag bor i det huset!",
    "{figure}! Inte ens givaren kan låta bli.",
    "Givaren spricker, helt enligt reglementet.",
    "Givaren på {figure}. Välkommen till förlorarna, vännen.",
    "Givaren sprack. Ett kort, värdigt jubel, tack.",
  ],
} satisfies typeof en;
