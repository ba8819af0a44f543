import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import type { AnyGame, Catalog } from "../shared/kit/contract.ts";
import { findLan, localUrl, type Lan } from "./addresses.ts";
import { ALONE, type Nodes } from "./cluster/nodes.ts";
import { Errands } from "./errands.ts";
import { makeApp } from "./http/app.ts";
import { Gate } from "./http/outsiders.ts";
import type { ClientPages } from "./http/pages.ts";
import { makeLogger } from "./logger.ts";
import { Metrics } from "./metrics.ts";
import type { Enclosure } from "./network-cards.ts";
import { FaultLog } from "./rooms/game-faults.ts";
import { guardGame } from "./rooms/guard-games.ts";
import { sweepUnvisited } from "./rooms/retention.ts";
import { countLoad, serveRooms } from "./rooms/colyseus.ts";
import { defineRooms } from "./rooms/colyseus-room.ts";
import { Chronicler } from "./rooms/chronicler.ts";
import { Recaps } from "./rooms/recaps.ts";
import { Directory } from "./rooms/directory.ts";
import { Heartbeat } from "./rooms/heartbeat.ts";
import { openLiveRoom } from "./rooms/live/live-room.ts";
import { openPartyRoom } from "./rooms/party/party-room.ts";
import { makeEndings } from "./rooms/match/replays.ts";
import { Ticker } from "./rooms/live/ticker.ts";
import { openTurnRoom } from "./rooms/turn/turn-room.ts";
import type { Services } from "./rooms/services.ts";
import { StartError, type Settings } from "./settings.ts";
import { Signpost, type TunnelState } from "./signpost.ts";
import { DamagedStore, UnusableStore } from "./store/faults.ts";
import { Store } from "./store/store.ts";

export interface ServerParts {
  catalog: Catalog;
  /** Serves the pages: the built client, or Vite. */
  client: ClientPages;
  logger?: Logger;
  enclosure?: Enclosure;
  /** Speeds up bots and turn timers, so that a test need not wait for them. */
  tempo?: number;
}

export interface RunningServer {
  localUrl: string;
  lan: Lan;
  /** For a caller that lays out parties of its own, as `game-night dev` does. */
  services: Pick<Services, "catalog" | "store" | "directory">;
  /** Adds a game, or replaces one, for the rooms that open from now on. */
  putGame: (id: string, game: AnyGame) => void;
  /** Links name a tunnel while it is up, and open pages are told of each change. */
  showTunnel: (state: TunnelState) => void;
  gate: Gate;
  stop(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  { catalog: games, client, logger = makeLogger(), enclosure, tempo = 1 }: ServerParts,
): Promise<RunningServer> {
  const faultLog = new FaultLog(logger);
  const catalog = new Map<string, AnyGame>();
  const putGame = (id: string, game: AnyGame): void =>
    void catalog.set(
      id,
      guardGame(id, game, (gameId, fault) => faultLog.note(gameId, fault)),
    );
  for (const [id, game] of games) putGame(id, game);
  const metrics = new Metrics(countLoad);
  const store = await openStore(settings, catalog, metrics, logger);
  const nodes = await findNodes(settings, logger).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const directory = new Directory(catalog, store, nodes, settings);
  const ticker = new Ticker((seconds) => metrics.tickLateness.observe(seconds));
  const http = createServer();
  const address = await listen(http, settings).catch(async (error: unknown) => {
    await Promise.all([store.close(), nodes.leave()]);
    throw error;
  });

  const signpost = new Signpost(() => ({
    configured: settings.publicUrl,
    lan: findLan(address, enclosure).url,
    local: localUrl(address),
  }));
  const heartbeat = new Heartbeat();
  const recaps = new Recaps(catalog, store, faultLog);
  const errands = new Errands();
  const services: Services = {
    recaps,
    chronicler: new Chronicler(store, recaps),
    errands,
    catalog,
    store,
    directory,
    nodes,
    logger,
    faultLog,
    metrics,
    tempo,
    heartbeat,
    ticker,
    signpost,
    endings: makeEndings(),
  };
  const lan = findLan(address, enclosure);
  // A cluster may well run on a network that is no phone's.
  const ownHost = new URL(lan.url ?? lan.others?.[0]?.url ?? localUrl(address)).host;
  const rooms = defineRooms(services, {
    party: openPartyRoom,
    turn: openTurnRoom,
    live: openLiveRoom,
  });
  const roomsServed = serveRooms(http, rooms, {
    logger,
    nodes,
    nodeAddress: settings.redisUrl && (settings.nodeAddress ?? ownHost),
    onReturn: () => directory.refreshLocalRooms(),
  });
  const app = makeApp({ settings, services, client });
  // Browsers that are waiting for a restart come the moment that the port opens.
  http.on(
    "request",
    (request, response) => void roomsServed.then(() => void app(request, response)),
  );
  const closeRooms = await roomsServed;
  const stopSweeping = await sweepUnvisited(settings, services);

  async function stop(): Promise<void> {
    stopSweeping();
    metrics.stop();
    heartbeat.stop();
    http.close();
    // A request may need a room, and a room's last jobs may begin other errands.
    await errands.finish();
    http.closeAllConnections();
    await directory.retireLocalRooms();
    await closeRooms();
    await errands.finish();
    await nodes.leave();
    await store.close();
  }

  const showTunnel = (state: TunnelState): void => signpost.showTunnel(state);
  const gate = new Gate(http);
  return { localUrl: localUrl(address), lan, services, putGame, showTunnel, gate, stop };
}

async function openStore(
  settings: Settings,
  catalog: Catalog,
  metrics: Metrics,
  logger: Logger,
): Promise<Store> {
  try {
    return await Store.open(settings, catalog, {
      onQuery: (seconds) => metrics.storeLatency.observe(seconds),
      onDamage: ({ message }) => logger.error(message),
    });
  } catch (cause) {
    if (cause instanceof UnusableStore || cause instanceof DamagedStore)
      throw new StartError(cause.message);
    throw new StartError(
      settings.databaseUrl
        ? `Cannot use PostgreSQL (${reasonOf(cause)}). Start it, or correct DATABASE_URL.`
        : `Cannot keep data in ${JSON.stringify(settings.dataDir)} (${reasonOf(cause)}). Set DATA_DIR or --data-dir to a folder that you can write to.`,
    );
  }
}

async function findNodes({ redisUrl }: Settings, logger: Logger): Promise<Nodes> {
  if (!redisUrl) return ALONE;
  const { RedisNodes } = await import("./cluster/redis.ts");
  return RedisNodes.connect(redisUrl, logger).catch((cause: unknown) => {
    throw new StartError(`Cannot use Redis (${reasonOf(cause)}). Start it, or correct REDIS_URL.`);
  });
}

/** A connection that has been tried at several addresses fails with no message. */
function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

async function listen(http: Server, { port, host }: Settings): Promise<AddressInfo> {
  try {
    await once(http.listen(port, host), "listening");
    return http.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") {
      throw new StartError(
        `Port ${port} is in use. Stop what is using it, or set PORT or --port to another.`,
      );
    }
    if (code === "EACCES") {
      throw new StartError(
        `Port ${port} is not open to you. Set PORT or --port to one above 1023.`,
      );
    }
    throw new StartError(
      `Cannot listen on ${JSON.stringify(host)} (${code}). Set HOST or --host to an address of this machine, or unset it.`,
    );
  }
}
