import type { Remarks } from "../../../shared/kit/remarks.ts";
import { language } from "../../text.ts";
import type { Staged } from "../match/on-stage.ts";
import { cueOfRemark } from "./match-cues.ts";
import type { Patter } from "./patter.ts";
import { cuesOfPodium } from "./result.ts";
import { lines } from "./words.ts";

/** Playback logs an event once it has been shown, so nothing is given away. Returns a way to stop. */
export function followEvents({ playback }: Staged, remarks: Remarks, patter: Patter): () => void {
  const pools = { game: remarks.lines[language] ?? remarks.lines.en, general: lines };
  let heard = playback.log.peek().at(-1)?.number ?? -1;
  return playback.log.subscribe((log) => {
    const news = log.filter(({ number }) => number > heard);
    heard = news.at(-1)?.number ?? heard;
    // Of a stretch that was skipped, only its end is on screen.
    const remark = news.flatMap(({ event }) => remarks.notice(event) ?? []).at(-1);
    const names = playback.shown.peek().seats.map(({ name }) => name);
    if (remark) patter.hear([cueOfRemark(remark, names, pools)], Date.now());
  });
}

/** Returns a way to stop. */
export function awaitResult(staged: Staged, patter: Patter): () => void {
  let isOver = false;
  return staged.playback.shown.subscribe(({ status }) => {
    if (isOver || status === "playing") return;
    isOver = true;
    patter.forget();
    patter.hear(cuesOfPodium(staged), Date.now());
  });
}
