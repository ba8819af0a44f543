import "./reactions.css";
import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../../shared/match/reactions.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import { hidesReactions } from "../../preferences.ts";
import { text } from "../../text.ts";
import { Predictions } from "../party/predict.tsx";
import { VisitContext } from "../party/visit.ts";

const FLOAT_MS = 2500;

interface Floater {
  reaction: Reaction;
  across: number;
}

export function FloatingReactions({ connection }: { connection: MatchConnection }): JSX.Element {
  const [floaters, setFloaters] = useState<readonly Floater[]>([]);
  useEffect(() => {
    connection.onReaction = (reaction) => {
      const floater = { reaction, across: Math.random() };
      setFloaters((others) => [...others, floater]);
      setTimeout(() => setFloaters((all) => all.filter((it) => it !== floater)), FLOAT_MS);
    };
    return () => (connection.onReaction = undefined);
  }, [connection]);
  return (
    <div class="floaters" aria-hidden="true">
      {!hidesReactions.value &&
        floaters.map(({ reaction, across }) => (
          <span key={across} style={{ "--across": across }}>
            {reaction}
          </span>
        ))}
    </div>
  );
}

/** In the place of the controls. A reaction that is one too many simply does not appear. */
export function Spectating({ connection }: { connection: MatchConnection }): JSX.Element {
  const { audience } = text;
  const { party, localWith } = useContext(VisitContext) ?? {};
  const isLatecomer = party?.sitting?.players.some(({ memberId }) => localWith?.(memberId));
  return (
    <div class="spectating">
      <p class="hint">{isLatecomer ? text.works.nextRound : text.match.spectating}</p>
      <Predictions />
      <div class="row" role="group" aria-label={audience.react}>
        {REACTIONS.map((reaction) => (
          <button
            key={reaction}
            type="button"
            aria-label={audience.reactions[reaction]}
            onClick={() => void connection.link.request("react", { reaction })}
          >
            {reaction}
          </button>
        ))}
      </div>
    </div>
  );
}
