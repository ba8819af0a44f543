import type * as en from "../en/sketch.ts";

export const sketch: typeof en.sketch = {
  colour: "Färg",
  inks: {
    black: "Svart",
    red: "Röd",
    orange: "Orange",
    yellow: "Gul",
    green: "Grön",
    lightBlue: "Ljusblå",
    blue: "Blå",
    pink: "Rosa",
    brown: "Brun",
    white: "Vit",
    eraser: "Suddgummi",
  },
  width: "Penna",
  widths: { thin: "Tunn", medium: "Mellan", thick: "Tjock", broad: "Extra tjock" },
  undo: "Ångra",
  clear: "Rensa",
  full: "Papperet är fullt. Ångra för att få plats.",
};
