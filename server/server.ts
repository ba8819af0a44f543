import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { RequestHandler } from "express";
import { pino, type Logger } from "pino";
import { lanUrl, localUrl } from "./addresses.ts";
import { makeApp } from "./http/app.ts";
import { serveRooms } from "./rooms/colyseus.ts";
import { Directory, type RoomName } from "./rooms/directory.ts";
import { LiveRoom } from "./rooms/live-room.ts";
import { PartyRoom } from "./rooms/party-room.ts";
import { Pulse } from "./rooms/pulse.ts";
import type { RoomServices, StoredRoom } from "./rooms/stored-room.ts";
import { TurnRoom } from "./rooms/turn-room.ts";
import { StartError, type Settings } from "./settings.ts";
import { Store } from "./store/store.ts";

const ROOMS: Record<RoomName, new () => StoredRoom> = {
  party: PartyRoom,
  turn: TurnRoom,
  live: LiveRoom,
};

export interface ServerParts {
  /** Serves the pages: the built client, or Vite. */
  client: RequestHandler;
  logger?: Logger;
  /** Speeds up bots and turn timers, so that a test need not wait for them. */
  tempo?: number;
}

export interface RunningServer {
  localUrl: string;
  lanUrl: string | undefined;
  stop(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  { client, logger = pino(), tempo = 1 }: ServerParts,
): Promise<RunningServer> {
  const store = await openStore(settings.dataDir);
  const directory = new Directory(store, logger);
  const findLanUrl = (): string | undefined => lanUrl(address);
  const http = createServer(makeApp({ settings, store, directory, logger, client, findLanUrl }));
  const address = await listen(http, settings).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  const services: RoomServices = { store, directory, logger, tempo, pulse: new Pulse() };
  const closeRooms = await serveRooms(http, ROOMS, { services: () => services }, logger);

  async function stop(): Promise<void> {
    http.close();
    await closeRooms();
    http.closeAllConnections();
    await store.close();
  }

  return { localUrl: localUrl(address), lanUrl: findLanUrl(), stop };
}

async function openStore(dataDir: string): Promise<Store> {
  try {
    return await Store.open(dataDir);
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new StartError(
      `Cannot keep data in ${JSON.stringify(dataDir)} (${why}). Set DATA_DIR to a folder that you can write to.`,
    );
  }
}

async function listen(http: Server, { port, host }: Settings): Promise<AddressInfo> {
  try {
    await once(http.listen(port, host), "listening");
    return http.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") {
      throw new StartError(
        `Port ${port} is in use. Stop what is using it, or set PORT to another.`,
      );
    }
    if (code === "EACCES") {
      throw new StartError(`Port ${port} is not open to you. Set PORT to one above 1023.`);
    }
    throw new StartError(
      `Cannot listen on ${JSON.stringify(host)} (${code}). Set HOST to an address of this machine, or unset it.`,
    );
  }
}
