/** The one place where a game's mistakes are told from the host's own: each becomes a `GameFault`. */
import type { AnyGame } from "../../shared/kit/contract.ts";
import { asGameFault, breach, inWords, type GameFault } from "../../shared/match/game-fault.ts";
import { idInMode } from "../../shared/match/modes.ts";
import { refuse } from "../../shared/refusal.ts";
import { PROMISES, type FunctionPath } from "./game-promises.ts";

type Call = (...given: unknown[]) => unknown;
type Parts = Record<string, unknown>;
/** Is told of a fault that belongs to no match. */
type Report = (gameId: string, fault: GameFault) => void;

/** How many seats each match has, by its state. */
const seatsAt = new WeakMap<object, number>();
const seatsIn = (state: unknown): number => seatsAt.get(state as object) ?? 0;

export function guardGame(id: string, game: AnyGame, report: Report): AnyGame {
  const own = game as unknown as Parts;
  const guarded = { ...own };
  for (const path of Object.keys(PROMISES) as FunctionPath[]) {
    const [first = "", second] = path.split(".");
    const [owner, name] = second ? [own[first] as Parts | undefined, second] : [own, first];
    if (!owner?.[name]) continue;
    const call = withDuties(path, checked(path, owner, name), (fault) => report(id, fault));
    guarded[first] = second ? { ...(guarded[first] as Parts), [second]: call } : call;
  }
  guarded.modes &&= new Map(
    [...(game.modes ?? [])].map(([mode, it]) => [mode, guardGame(idInMode(id, mode), it, report)]),
  );
  return guarded as unknown as AnyGame;
}

function checked(path: FunctionPath, owner: Parts, name: string): Call {
  const { what, holds } = PROMISES[path];
  const isOfSeats = holds.length > 1;
  return (...given) => {
    let value: unknown;
    try {
      value = (owner[name] as Call)(...given);
    } catch (error) {
      throw asGameFault(error);
    }
    // Left alone, one that is rejected would end the process.
    if (value instanceof Promise) value.catch(() => undefined);
    else if (holds(value, isOfSeats ? seatsIn(given[0]) : 0)) return value;
    throw breach(`${path} gave ${inWords(value)}, where it must give ${what}`);
  };
}

/** What a few of the functions need besides their check. */
function withDuties(path: FunctionPath, call: Call, report: (fault: GameFault) => void): Call {
  const inLobby =
    (instead: (fault: GameFault) => unknown): Call =>
    (...given) => {
      try {
        return call(...given);
      } catch (error) {
        report(asGameFault(error));
        return instead(asGameFault(error));
      }
    };
  switch (path) {
    case "setUp":
      return (seats, ...rest) => {
        const state = call(seats, ...rest) as object;
        seatsAt.set(state, seats as number);
        return state;
      };
    case "latecomers.seat":
      return (state) => {
        seatsAt.set(state as object, seatsIn(state) + 1);
        return call(state);
      };
    case "makeBot":
      return (...given) => checked("makeBot()", { pilot: call(...given) }, "pilot");
    case "pick.refuse":
    case "prompts.parse":
      return inLobby(() => refuse({ code: "game-fault" }));
    case "resolveOptions":
    case "forKnockOut":
      return inLobby((fault) => {
        throw fault;
      });
    default:
      return call;
  }
}
