import "./editor.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawingIn, lookIn, lookNumbered, makeFace } from "../../../../shared/faces.ts";
import { packDrawing, unpackDrawing } from "../../../../shared/match/packed-drawing.ts";
import type { MemberView } from "../../../../shared/party/schema.ts";
import { isRefused } from "../../../../shared/refusal.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { remember } from "../../../net/regulars.ts";
import { Alert, useAsking } from "../../../parts/ask.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { text } from "../../../text.ts";
import { FacePad } from "./pad.tsx";
import { Wardrobe } from "./wardrobe.tsx";
import { words } from "./words.ts";

const LOOKS_TO_DRAW_FROM = 2 ** 24;

interface Props {
  local: LocalMember;
  member: MemberView;
  onClose: () => void;
}

/** Whichever is on show is what is kept: the look, or the drawing. */
export function FaceEditor({ local, member, onClose }: Props): JSX.Element {
  const { badge, name } = member;
  const [look, setLook] = useState(() => lookIn(member.face));
  const [strokes, setStrokes] = useState(() => unpackDrawing(drawingIn(member.face)));
  const [isDrawing, setDrawing] = useState(strokes.length > 0);
  const { refusal, isBusy, run } = useAsking();

  async function keep(): Promise<unknown> {
    const face = makeFace(look, isDrawing ? packDrawing(strokes) : "");
    const answer = await local.ask("set-face", { face });
    if (isRefused(answer)) return answer;
    remember(name, face, false);
    return onClose();
  }
  const keepButton = (
    <button
      type="button"
      class="main"
      aria-busy={isBusy}
      onClick={() => void (isBusy || run(keep))}
    >
      {words.keep}
    </button>
  );
  const surprise = (): void =>
    setLook(lookNumbered(Math.floor(Math.random() * LOOKS_TO_DRAW_FROM)));

  return (
    <Dialog class="face-dialog" title={text.lobby.changeFace} onClose={onClose}>
      <div class="face-editor">
        <div class="face-tabs">
          <button type="button" aria-pressed={!isDrawing} onClick={() => setDrawing(false)}>
            {words.dressUp}
          </button>
          <button type="button" aria-pressed={isDrawing} onClick={() => setDrawing(true)}>
            {words.draw}
          </button>
        </div>
        {isDrawing ? (
          <FacePad badge={badge} strokes={strokes} onChange={setStrokes}>
            {keepButton}
          </FacePad>
        ) : (
          <Wardrobe badge={badge} look={look} onChange={setLook}>
            <button type="button" onClick={surprise}>
              {words.surprise}
            </button>
            {keepButton}
          </Wardrobe>
        )}
        <Alert refusal={refusal} />
      </div>
    </Dialog>
  );
}
