import type { Easel, SeatLook } from "#kit/screen";
import type { Size } from "pixi.js";
import { Board } from "./board.ts";
import { Dice } from "./dice.ts";

/** The board of the classic race, whose dice are rolled in the open. */
export class DiceBoard extends Board {
  readonly dice: Dice;

  constructor(screen: Size, easel: Easel, seats: readonly SeatLook[]) {
    super(screen, easel, seats);
    this.dice = new Dice(easel, this.layout.scale);
    this.view.addChild(this.dice.view);
  }
}
