// A live room with no rules and no store, on Colyseus's stock timers. It takes the same inputs as
// Quidditch, and changes as many fields in each patch as its busiest level does.
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const FIELDS = ["x", "y", "vx", "vy"];
const fieldsOf = (type) => Object.fromEntries(FIELDS.map((field) => [field, type()]));
const Seeker = schema({ ...fieldsOf(t.float32), boost: t.uint8() });
const Ball = schema(fieldsOf(() => t.quantized({ min: -32, max: 32 })));
const State = schema({ tick: t.uint16(), crafts: t.array(Seeker), balls: t.array(Ball) });

/** A tick that shares its timer's beat with the next began a whole tick late. */
const ticks = { all: 0, late: 0 };

class BareRoom extends Room {
  maxClients = 2;
  inputs = this.defineInput(schema({ x: t.int8(), y: t.int8(), boost: t.boolean() }));

  onCreate({ balls }) {
    const state = (this.state = new State({ tick: 0 }));
    state.crafts.push(new Seeker(), new Seeker());
    for (let ball = 0; ball < balls; ball++) state.balls.push(new Ball());
    const bodies = [...state.crafts, ...state.balls];
    this.patchRate = 1000 / 30;
    let lastBeat;
    this.setFixedTimestep(() => {
      ticks.all++;
      if (lastBeat === this.clock.currentTime) ticks.late++;
      lastBeat = this.clock.currentTime;
      const tick = ++state.tick;
      for (const { sessionId } of this.clients) this.inputs.get(sessionId).next();
      for (const body of bodies) for (const field of FIELDS) body[field] = (tick % 200) / 10;
      for (const craft of state.crafts) craft.boost = tick % 170;
    }, 60);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("bare", BareRoom);
await server.listen(0, "127.0.0.1");
process.on("message", ({ kind }) => kind === "ticks" && process.send(ticks));
console.log(`http://127.0.0.1:${http.address().port}/`);
