import type en from "./en.ts";

export default {
  rammed: [
    "{who} jobbar nu åt {other}. Intervjun var kort.",
    "{other} värvar {who}, med kofångaren.",
    "Fina ränder, {who}. Synd på färgen.",
    "{who} gör en kort praktik hos fienden.",
    "{other} ber {who} om hjälp. Bestämt.",
    "Backspegeln, {who}. Det där var {other}.",
    "{who} byter sida. Det var ingen samvetsfråga.",
    "Det är så här grannfejder börjar, {other}.",
    "Gräset är grönare på andra sidan, {who}.",
    "{other} har lånat {who} utan att fråga.",
    "{who} hjälper motståndarna frivilligt. Nåja.",
    "{other} och {who}, plåt mot plåt. Vilken grannsämja.",
  ],
  gnome: [
    "{who}, den tomten hade två dagar till pension.",
    "{who} tar en tomte. Och sprider ut den.",
    "Han ville bara meta, {who}.",
    "De andra tomtarna såg det där, {who}.",
    "Tomten är inte längre vaken, {who}.",
    "{who} gör om en prydnad till färgsättning.",
    "Den tomten var skyldig mig pengar, {who}.",
    "Tomten ler fortfarande, {who}. På flera ställen.",
  ],
  petrol: [
    "{who} har en jättekniv. Jag håller mig inomhus.",
    "Vem gav {who} bensin?",
    "{who} är nu tekniskt sett en skördetröska.",
    "Slut på finliret. {who} har tankat.",
    "Upp med fötterna. Här kommer {who}.",
    "Den kniven kräver bygglov, {who}.",
  ],
  measuring: [
    "Knivarna upp. Nu måste någon räkna gräset.",
    "Det där var en gräsmatta. Jag hade kusiner där.",
    "Vi mäter. Trampa inte på måttbandet.",
    "Lyssna. Så låter en gräsmatta som andas ut.",
    "Tid! Trädgården behöver lägga sig en stund.",
  ],
} satisfies typeof en;
