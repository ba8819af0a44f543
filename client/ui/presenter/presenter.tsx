import "./presenter.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Remarks } from "../../../shared/kit/remarks.ts";
import { idInMode } from "../../../shared/match/modes.ts";
import type { PartyView } from "../../../shared/party/schema.ts";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { catalog } from "../../catalog.ts";
import { isAudible } from "../../kit/stage/sound.ts";
import { loadCode } from "../../net/scripts.ts";
import { useLoaded } from "../../parts/hooks.ts";
import { after, every } from "../../stoppable.ts";
import { onStage, type Staged } from "../match/on-stage.ts";
import { Music } from "../music/music.tsx";
import { cueOfNews, keyOfNews } from "./club-cue.ts";
import type { Said } from "./cue.ts";
import { awaitResult, followEvents } from "./follow.ts";
import { Moth } from "./moth.tsx";
import { cuesOfParty } from "./party-cues.ts";
import { Patter } from "./patter.ts";
import { speakAloud } from "./speech.ts";
import { lines, repertoire, words } from "./words.ts";

const ASK_EVERY_MS = 200;
const CAPTION_MS = 7000;

/** The strip along the bottom of a TV: the moth, her caption, and the music's mute. */
export function Presenter({ party }: { party: PartyView }): JSX.Element {
  const patter = useMemo(() => new Patter(repertoire), []);
  const staged = onStage.value;
  const remarks = useRemarks(staged);
  useEffect(() => staged && awaitResult(staged, patter), [staged]);
  useEffect(() => staged && remarks && followEvents(staged, remarks, patter), [staged, remarks]);
  usePartyCues(party, isOutOfStep(party, staged), patter);
  useClubNews(party, staged, patter);

  const said = useCaption(patter);
  const isAloud = party.isPresenterAloud && isAudible.value;
  useEffect(() => (said && isAloud ? speakAloud(said.text) : undefined), [said, isAloud]);

  return (
    <aside class="presenter" aria-label={words.presenter}>
      <Moth key={said?.text} mood={said?.mood} />
      <div aria-live="polite">
        {said && (
          <p key={said.text} class="quip">
            {said.text}
          </p>
        )}
      </div>
      <Music party={party} melody={remarks?.tune} isHushed={isAloud && !!said} />
    </aside>
  );
}

function useRemarks(staged: Staged | undefined): Remarks | undefined {
  const match = staged?.playback.shown.peek();
  const game = match && catalog.get(idInMode(match.game, match.mode));
  const remarks = useLoaded(() => game && loadCode(game.loadRemarks), [game]);
  return isRefused(remarks) ? undefined : remarks;
}

/** The party knows of a result before the TV has shown it, and of a start before its demonstration. */
function isOutOfStep({ sitting }: PartyView, staged: Staged | undefined): boolean {
  if (sitting?.status !== "playing") return !!staged;
  const match = staged?.playback.shown.value;
  return !isTableTop(sitting.gameId) && (match?.status !== "playing" || !!match.demo);
}

function usePartyCues(party: PartyView, isHeld: boolean, patter: Patter): void {
  const known = useRef(party);
  useEffect(() => patter.forget(), [party.sitting?.id]);
  useEffect(() => {
    if (isHeld) return;
    const before = known.current;
    known.current = party;
    const [was, is] = [before.sitting, party.sitting];
    if (was?.id !== is?.id || was?.status !== is?.status) patter.forget();
    patter.hear(cuesOfParty(before, party, lines), Date.now());
  }, [party, isHeld]);
}

function useClubNews(party: PartyView, staged: Staged | undefined, patter: Patter): void {
  const cue = cueOfNews(party, staged?.playback.shown.value.status, lines);
  const key = keyOfNews(party, cue);
  // What was there when the TV came on is old news.
  const told = useRef(key);
  useEffect(() => {
    if (!cue || key === told.current) return;
    told.current = key;
    patter.hear([cue], Date.now());
  }, [key]);
}

function useCaption(patter: Patter): Said | undefined {
  const [said, setSaid] = useState<Said>();
  useEffect(() => {
    return every(ASK_EVERY_MS, () => {
      const next = patter.speak(Date.now());
      if (next) setSaid(next);
    });
  }, []);
  useEffect(() => after(CAPTION_MS, () => setSaid(undefined)), [said]);
  return said;
}
