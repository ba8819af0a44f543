import type * as en from "../en/faces.ts";

export const faces: typeof en.faces = {
  dressUp: "Klä ut mig",
  draw: "Rita själv",
  surprise: "Överraska mig",
  keep: "Det är jag",
  paper: "Ett tomt huvud att rita på",
  parts: { top: "Hjässa", glasses: "Ögon", beard: "Haka", ears: "Öron" },
  // prettier-ignore
  choices: {
    top: [
      "Flint", "Hög hatt", "Partyhatt", "Vikingahjälm", "Kockmössa", "Tuppkam", "Lockar", "Rockfrisyr",
      "Knutar", "Cowboyhatt", "Trollkarlshatt", "Propellerkeps", "Pirathatt", "Grodd", "Stekt ägg", "Anka",
    ],
    glasses: [
      "Bara ögon", "Runda glasögon", "Solglasögon", "Monokel", "Ögonlapp", "3D-glasögon", "Cyklop",
      "Ett stort ögonbryn",
    ],
    beard: [
      "Slät haka", "Knävelborrar", "Helskägg", "Långt vitt skägg", "Valrossmustasch", "Röd näsa",
      "Morrhår", "Fluga",
    ],
    ears: [
      "Inga öron", "Stora öron", "Kattöron", "Kaninöron", "Alvöron", "Musöron", "Horn", "Hörlurar",
    ],
  },
};
