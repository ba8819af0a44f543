/** Keeps what goes wrong in an added game to that game's part of the page. */
import { signal } from "@preact/signals";
import type { Awards } from "../../shared/kit/awards.ts";
import type { Remarks } from "../../shared/kit/remarks.ts";
import type { GameScreen } from "../kit/contract.ts";
import type { Stage } from "../kit/stage/stage.ts";
import { FAILED_DOWNLOAD } from "../net/scripts.ts";

type Call = (...given: never[]) => unknown;
type Wrap = <Own extends Call>(call: Own, name?: string) => Own;

const MOODS = new Set(["wince", "cheer", "smirk", "gasp"]);

/** A copy of plain data, with each function in it wrapped. */
function wrapAll<Part>(part: Part, wrap: Wrap, name?: string): Part {
  if (typeof part === "function") return wrap(part as Part & Call, name);
  if (Array.isArray(part)) return part.map((item: unknown) => wrapAll(item, wrap)) as Part;
  if (!part || Object.getPrototypeOf(part) !== Object.prototype) return part;
  const entries = Object.entries(part).map(([key, item]) => [key, wrapAll(item, wrap, key)]);
  return Object.fromEntries(entries) as Part;
}

function catching(onThrow: (error: unknown) => unknown): Wrap {
  return (call) =>
    function (this: unknown, ...given) {
      try {
        return call.apply(this, given);
      } catch (error) {
        return onThrow(error);
      }
    } as typeof call;
}

const reported = new Set<string>();

/** For what may throw at every render, or at every event. */
function reportOnce(error: unknown): undefined {
  if (!reported.has(String(error))) reportError(error);
  reported.add(String(error));
}

/** A sentence that throws is left unsaid. */
export function guardWords<Words>(words: Words): Words {
  const unsaid = (error: unknown): string => reportOnce(error) ?? "";
  return wrapAll(words, catching(unsaid));
}

/** For a part that a page can do without. One that has only failed to download is tried again. */
export function doWithout(error: unknown): undefined {
  if (FAILED_DOWNLOAD.test(String(error))) throw error;
  reportError(error);
}

/** Its other functions run as a result's honours load, and a throw leaves those out. */
export function guardAwards(awards: Awards | undefined): Awards | undefined {
  if (awards && !awards.sentences.en.awards) throw new Error("Its awards have no sentences");
  return awards && { ...awards, sentences: guardWords(awards.sentences) };
}

export function guardRemarks(remarks: Remarks | undefined): Remarks | undefined {
  if (!remarks) return undefined;
  const { lines, tune = "" } = remarks;
  const pools = [lines.en, ...Object.values(lines)].flatMap((it) => Object.values(it));
  const isWhole = pools.every((pool) => pool.every((line) => typeof line === "string"));
  if (!isWhole || typeof tune !== "string") throw new Error("Its lines and tune must be text");
  const notice: Remarks["notice"] = (event) => {
    const remark = remarks.notice(event);
    if (remark && !MOODS.has(remark.mood)) throw new Error(`${remark.mood} is not a mood`);
    return remark;
  };
  return { ...remarks, notice: catching(reportOnce)(notice) };
}

/**
 * A boundary catches what is thrown in a render. This notices the rest: in playing an event, or in
 * a frame. Each match has a guard of its own, so the next starts afresh.
 */
export function guardScreen(screen: GameScreen): GameScreen {
  const isSpoilt = signal(false);
  const spoil = (error: unknown): void => {
    if (isSpoilt.peek()) return;
    isSpoilt.value = true;
    reportError(error);
  };
  /** For a function whose caller cannot go on without what it gives. */
  const needed = catching((error) => {
    isSpoilt.value = true;
    throw error;
  });
  const painting = catching(spoil);

  const guardStage = (stage: Stage): Stage => ({
    ...stage,
    compose: (compose) => stage.compose(painting(compose)),
    onAmbient: (advance) => stage.onAmbient(painting(advance)),
    animate: (beats, until) => stage.animate(wrapAll(beats, painting), until),
  });
  // A scene may well be an instance of a class.
  const guardScene = (scene: object): object => {
    const methods = ["show", "play", "draw", "react"].map((name) => {
      const call = (...given: unknown[]): unknown => {
        const outcome: unknown = Reflect.apply(Reflect.get(scene, name) as Call, scene, given);
        return outcome instanceof Promise ? outcome.catch(spoil) : outcome;
      };
      return [name, painting(call)];
    });
    return Object.fromEntries(methods) as object;
  };
  const guardPart: Wrap = (call, name = "") => {
    const isComponent = /^[A-Z]/.test(name);
    if (name !== "makeScene") return isComponent ? call : needed(call);
    const makeScene = (stage: Stage, ...rest: unknown[]): object =>
      guardScene(Reflect.apply(call, screen, [guardStage(stage), ...rest]) as object);
    return needed(makeScene as Call as typeof call);
  };
  if (!screen.kind) throw new Error("Its screen must export what defineScreen gives");
  return { ...wrapAll(screen, guardPart), isSpoilt };
}
