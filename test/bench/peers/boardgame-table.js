const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { makeSpaceRace } = require("./space-race.js");

/** Sets up a match through the lobby, and connects a client for each seat. See `Table` in turns.ts. */
exports.openTable = async (url, seats, jumpList) => {
  const server = url.slice(0, -1);
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch("space-race", { numPlayers: seats });
  const clients = [];
  for (let seat = 0; seat < seats; seat++) {
    const playerID = String(seat);
    const joined = await lobby.joinMatch("space-race", matchID, { playerID, playerName: playerID });
    const client = Client({
      game: makeSpaceRace(jumpList),
      multiplayer: SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } }),
      matchID,
      playerID,
      credentials: joined.playerCredentials,
      debug: false,
    });
    client.start();
    await until(client, (state) => state !== null);
    clients.push(client);
  }

  return {
    async roll(move) {
      const moved = (client) => until(client, (state) => state._stateID > move);
      const [mover, next] = [clients[move % seats], clients[(move + 1) % seats]];
      mover.moves.roll();
      await moved(next);
    },
    close: () => clients.forEach((client) => client.stop()),
  };
};

function until(client, holds) {
  return new Promise((resolve) => {
    const stop = client.subscribe((state) => holds(state) && queueMicrotask(() => resolve(stop())));
  });
}
