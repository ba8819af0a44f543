/** Players of a live game, who send inputs as a browser does. */
import type { LiveView } from "../../shared/kit/contract.ts";
import type { QuidditchView } from "../../games/quidditch/rules/schema.ts";
import { NO_INPUT, type Input } from "../../shared/kit/live/input.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { createParty, type Guest } from "./guests.ts";
import type { TestServer } from "./server.ts";
import { Tab } from "./tabs.ts";

export class LiveTab<View extends LiveView = QuidditchView> extends Tab<MatchView<View>> {
  /** Sent sixty times a second, from `sit` until `fallSilent`. */
  input: Input = NO_INPUT;
  inputsPerTick = 1;
  private timer: NodeJS.Timeout | undefined;

  get view(): View {
    return this.state.view;
  }

  sit(): this {
    const handle = this.room.input<Input>();
    const start = performance.now();
    let ticks = 0;
    this.timer = setInterval(() => {
      if (!this.isOpen) return this.fallSilent();
      for (; ticks < (performance.now() - start) * 0.06; ticks++) {
        Object.assign(handle.data, this.input);
        for (let sent = 0; sent < this.inputsPerTick; sent++) handle.send();
      }
    }, 8);
    return this;
  }

  fallSilent(): void {
    clearInterval(this.timer);
  }
}

/** With no guest, by the watch link. */
export function openLive<View extends LiveView = QuidditchView>(
  server: TestServer,
  matchId: string,
  guest?: Guest,
): Promise<LiveTab<View>> {
  const request = { token: guest?.membership.token };
  return new LiveTab<View>().connect(server, `api/matches/${matchId}/connections`, request);
}

/** So many people, by seat, of whom none has come to the match yet. */
export async function startBeaters(
  server: TestServer,
  people: number,
  options: Record<string, string> = {},
) {
  const host = await createParty(server);
  const guests = [host];
  while (guests.length < people) guests.push(await host.invite(`Guest ${guests.length}`));
  await startAtQuidditch(host, { mode: "beaters", ...options });
  return { guests, matchId: host.matchId };
}

export async function startAtQuidditch(
  host: Guest,
  options: Record<string, string>,
): Promise<void> {
  await host.lobby.do("pick-game", { gameId: "quidditch" });
  for (const [key, value] of Object.entries(options)) {
    await host.lobby.do("set-option", { key, value });
  }
  await host.lobby.do("start");
}

/** Ada in seat 0 and Bo in seat 1, both sending inputs. */
export async function startQuidditch(server: TestServer, options: Record<string, string> = {}) {
  const ada = await createParty(server);
  const bo = await ada.invite("Bo");
  await startAtQuidditch(ada, options);
  const { matchId } = ada;
  const tabs = [
    (await openLive(server, matchId, ada)).sit(),
    (await openLive(server, matchId, bo)).sit(),
  ] as const;
  return { ada, bo, tabs, matchId };
}
