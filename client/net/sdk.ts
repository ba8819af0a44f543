// A module of its own, so that the home page need not wait for the SDK, and only this much is kept.
export { Client } from "@colyseus/sdk";
