import "./table-top.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SittingView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import { AskButton, onceGranted } from "../../parts/ask.tsx";
import { Badge } from "../../parts/badge.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { faceOf } from "../../party-faces.ts";
import { useVisit } from "../party/visit.ts";

interface Props {
  sitting: SittingView;
  /** Without it, the players are only listed. */
  name: ((memberIds: number[]) => Promise<unknown>) | undefined;
}

/** The players of a table-top game, for the host to tick. */
export function Winners({ sitting, name }: Props): JSX.Element {
  const { tableTop, questions } = text;
  const [chosen, setChosen] = useState([...sitting.winnerIds]);
  const toggle = (id: number): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const ticked = sitting.players.filter((it) => chosen.includes(it.memberId)).map((it) => it.name);
  const question = { ...questions.nobodyWon, warning: questions.nobodyWon.warning(ticked) };

  return (
    <>
      <ul class="row" aria-label={text.lobby.players}>
        {sitting.players.map(({ memberId, ...player }) => (
          <li key={memberId}>
            <label class="candidate">
              {name && (
                <input
                  type="checkbox"
                  checked={chosen.includes(memberId)}
                  onChange={() => toggle(memberId)}
                />
              )}
              <Badge badge={player.badge} face={faceOf(player)} />
              <bdi>{player.name}</bdi>
            </label>
          </li>
        ))}
      </ul>
      {name && (
        <div class="row even">
          <AskButton class="main" isOff={chosen.length === 0} ask={() => name(chosen)}>
            {tableTop.nameWinner}
          </AskButton>
          <ConfirmButton question={chosen.length > 0 ? question : undefined} ask={() => name([])}>
            {tableTop.nobodyWon}
          </ConfirmButton>
        </div>
      )}
    </>
  );
}

/** For the host, for as long as the latest game is a table-top one with a result. */
export function CorrectResult(): JSX.Element | null {
  const { party, host } = useVisit();
  const { sitting } = party;
  const [openId, setOpenId] = useState<string>();
  if (!host || !sitting?.title || sitting.status !== "finished") return null;

  const close = (): void => setOpenId(undefined);
  const correct = (memberIds: number[]): Promise<unknown> =>
    onceGranted(host.ask("correct-winners", { matchId: sitting.id, memberIds }), close);
  return (
    <>
      <button type="button" onClick={() => setOpenId(sitting.id)}>
        {text.tableTop.correct}
      </button>
      {openId === sitting.id && (
        <Dialog title={text.tableTop.whoWonGame(sitting.title)} onClose={close}>
          <Winners sitting={sitting} name={correct} />
        </Dialog>
      )}
    </>
  );
}
