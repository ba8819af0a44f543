// Space Race as boardgame.io's docs would have it written, on the real board.
const { INVALID_MOVE } = require("boardgame.io/core");

/** @param {[number, { to: number, burn: number }][]} jumpList */
exports.makeSpaceRace = (jumpList) => {
  const jumps = new Map(jumpList);
  return {
    name: "space-race",
    // It saves the server a copy of the state for each move, and ours has no undo either.
    disableUndo: true,
    setup: ({ ctx }) => ({
      rockets: ctx.playOrder.map(() => ({ square: 0, fuel: 200 })),
      dice: [],
      flights: 0,
    }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      roll: {
        client: false,
        move({ G, playerID, random }) {
          const rocket = G.rockets[playerID];
          if (rocket.fuel === 0) return INVALID_MOVE;
          G.flights++;
          G.dice = random.D6(2);
          const landed = Math.min(55, rocket.square + G.dice[0] + G.dice[1]);
          const jump = jumps.get(landed);
          rocket.square = jump?.to ?? landed;
          rocket.fuel = Math.max(0, rocket.fuel - (jump?.burn ?? 2));
          return undefined;
        },
      },
    },
    endIf({ G, ctx }) {
      const winners = ctx.playOrder.filter((seat) => G.rockets[seat].square === 55);
      const isRoundOver = G.flights % ctx.numPlayers === 0;
      return isRoundOver && winners.length > 0 ? { winners } : undefined;
    },
  };
};
