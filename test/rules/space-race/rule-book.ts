/** The board as the rule book prints it, kept apart from the source so that each checks the other. */
const PRINTED = `
  wormhole   2→22 (10)  3→9 (3)    5→17 (6)    12→24 (6)   16→47 (15)  29→38 (4)   40→51 (5)   45→54 (4)
  black hole 10→4 (6)   26→8 (18)  30→19 (11)  35→11 (24)  36→34 (2)   49→13 (36)  52→41 (11)  53→42 (11)
`;

export const HOLES = Array.from(PRINTED.matchAll(/(\d+)→(\d+) \((\d+)\)/g), ([, on, to, burn]) => {
  return { on: Number(on), to: Number(to), burn: Number(burn) };
});

export interface Rocket {
  square: number;
  fuel: number;
}

export function afterRoll({ square, fuel }: Rocket, roll: number): Rocket {
  const landed = Math.min(55, square + roll);
  const { to, burn } = HOLES.find(({ on }) => on === landed) ?? { to: landed, burn: 2 };
  return { square: to, fuel: Math.max(0, fuel - burn) };
}
