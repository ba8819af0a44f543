import type { JSX } from "preact";
import type { SittingView } from "../../../shared/party/schema.ts";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import { catalog, pickedView } from "../../catalog.ts";
import { lazyPart } from "../../parts/lazy.tsx";
import { wantsController } from "../../preferences.ts";
import { text } from "../../text.ts";
import { LazyMatch, LazyTableTop } from "../game-pages.ts";
import { ExtraTimeButton } from "../lobby/extra-time.tsx";
import { AskButton } from "../../parts/ask.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { UndoBar } from "../../parts/undo.tsx";
import { Bracket, isKnockOutOn } from "./bracket.tsx";
import { Chat } from "./chat.tsx";
import { EndedBy, ResetBy } from "./host-deeds.tsx";
import { LeaveButton } from "./leave-button.tsx";
import { CalledIt } from "./prophets.tsx";
import { hostName, useVisit } from "./visit.ts";

const LastWord = lazyPart(
  "optional",
  async () => (await import("../presenter/last-word.tsx")).LastWord,
);

/** A game as the party's members see it: with their chat, and the host's buttons. */
export function Sitting(props: { sitting: SittingView; onBack: () => void }): JSX.Element {
  const { party, locals, host } = useVisit();
  const { sitting, onBack } = props;
  const matchId = sitting.id;

  const backButton = (
    <button type="button" onClick={onBack}>
      {text.match.backToParty}
    </button>
  );
  const endButton = host && (
    <ConfirmButton question={text.questions.end} ask={() => host.ask("end-match", { matchId })}>
      {text.match.end}
    </ConfirmButton>
  );
  const menu = (
    <>
      {party.hasScreen && catalog.has(sitting.gameId) && (
        <button type="button" onClick={() => (wantsController.value = !wantsController.value)}>
          {wantsController.value ? text.tv.showBoard : text.tv.controller}
        </button>
      )}
      {host && (
        <>
          <AskButton ask={() => host.ask("pause-match", { matchId, on: !sitting.isPaused })}>
            {sitting.isPaused ? text.match.resume : text.match.pause}
          </AskButton>
          {pickedView(party)?.hasPhases && <ExtraTimeButton />}
          <ConfirmButton
            question={text.questions.reset}
            ask={() => host.ask("reset-match", { matchId })}
          >
            {text.match.reset}
          </ConfirmButton>
          {endButton}
        </>
      )}
      {backButton}
      <LeaveButton />
    </>
  );
  const { status } = party.evening;
  const afterwards =
    status === "on" || status === "over" ? (
      <>
        <EndedBy sitting={sitting} />
        <button type="button" class="main" onClick={onBack}>
          {text.lobby.evening[status]}
        </button>
      </>
    ) : (
      <>
        <EndedBy sitting={sitting} />
        <Bracket party={party} />
        {host ? (
          <AskButton class="main" ask={() => host.ask("start", {})}>
            {isKnockOutOn(party) ? text.knockOut.next : text.match.playAgain}
          </AskButton>
        ) : (
          <p class="hint">{text.match.hostPlaysAgain(hostName(party))}</p>
        )}
        {backButton}
      </>
    );
  const waysOut =
    sitting.status === "playing" ? (
      <>
        {endButton}
        {backButton}
      </>
    ) : undefined;
  const role = party.hasScreen && wantsController.value ? ("controller" as const) : undefined;
  const surroundings = {
    role,
    menu,
    remark: (
      <>
        <CalledIt sitting={sitting} />
        {!party.hasScreen && <LastWord />}
      </>
    ),
    afterwards,
    waysOut,
    chat: <Chat />,
    chatCount: party.chatCount,
    hiddenKeys: sitting.hiddenKeys,
  };
  return (
    <>
      {isTableTop(sitting.gameId) ? (
        <LazyTableTop key={matchId} sitting={sitting} surroundings={surroundings} />
      ) : (
        <LazyMatch key={matchId} matchId={matchId} locals={locals} surroundings={surroundings} />
      )}
      {!host && <ResetBy sitting={sitting} />}
      <UndoBar key={`undo ${matchId}`} />
    </>
  );
}
