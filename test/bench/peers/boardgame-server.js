const { Origins, Server } = require("boardgame.io/server");
const { makeSpaceRace } = require("./space-race.js");

const games = [makeSpaceRace(JSON.parse(process.env.JUMPS))];
const server = Server({ games, origins: [Origins.LOCALHOST] });
const { app } = server;
// Its own `run` takes no host, and would listen on every interface.
const listen = app.listen.bind(app);
app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
void server.run(0).then(({ appServer }) => {
  console.log(`http://127.0.0.1:${appServer.address().port}/`);
});
