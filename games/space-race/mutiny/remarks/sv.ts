import classic from "../../remarks/sv.ts";
import type en from "./en.ts";

export default {
  fell: classic.fell,
  wormhole: classic.wormhole,
  dry: classic.dry,
  pushed: [
    "{other} knuffade {who} i ett svart hål. Ska ni samåka?",
    "{who}, det var {other}. Jag kan inte hålla tyst.",
    "{other} hjälper {who} att utforska ett hål inifrån.",
    "{who} har börjat på en lista. Där står {other}.",
    "I rymden kan alla höra {who} sucka.",
    "{other} säger att fingret slant, {who}.",
    "Inget födelsedagskort från {who} i år, {other}.",
    "{who} föll inte. {who} levererades.",
  ],
  boosted: [
    "{other} sköt in {who} i ett maskhål. Vilken usel fiende.",
    "{who} tackar {other} för skjutsen.",
    "Sabotage av {other}. Fem stjärnor, säger {who}.",
    "Med fiender som {other} behöver {who} ingen motor.",
    "{who} blir skjuten, framåt. Gör om det!",
  ],
  denied: [
    "{who} nuddade målet. Som jag och lampskärmen.",
    "Stoppa undan talet, {who}. {other} protesterar.",
    "{who} kände doften av målet. {other} stängde fönstret.",
    "Så nära, {who}. Det var glas emellan.",
    "{who} hade en fot i dörren. {other} hade dörren.",
  ],
  robbed: [
    "Det var ditt maskhål, {who}. {other} bokade av det.",
    "{who} missar maskhålet. Ersättningsbuss är på väg.",
    "{other} räddar {who} från framgångens faror.",
    "Vinka till genvägen, {who}.",
  ],
  saved: [
    "{other} räddade just {who}. Av misstag, med kanon.",
    "{who} skjuts i säkerhet. Så pinsamt för {other}.",
    "Det svarta hålet hade redan dukat åt {who}.",
    "Räddad av illvilja. Grattis, {who}.",
  ],
  home: [
    "{who} är i mål, trots sina vänner.",
    "{who} landar. Räkna inte bucklorna.",
    "{who} är framme. Någon glömde sikta.",
    "Över linjen går {who}, lätt rykande.",
    "{who} går i mål och förlåter ingen.",
    "{who} har dockat. Sätt på kaffet.",
  ],
} satisfies typeof en;
