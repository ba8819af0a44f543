import { itemAt } from "game-night/rules";
import { AnswerForm, defineScreen, playSound, SecretWords } from "game-night/screen";
import { useEffect, useState } from "preact/hooks";
import { ANSWER_LIMIT, type Action, type Unmasked, type View } from "./meeting.ts";
import { Desks, words } from "./room.tsx";

const DESK_BELL = [0.6, 0, 1760, 0, 0.03, 0.9];

export default defineScreen<View, Action, Unmasked, string>({
  isShow: true,
  progress: ({ round }) => words.round(round),
  standing: ({ points }, seat) => words.points(itemAt(points, seat)),
  tell: words.unmasked,
  Board({ view, seats }) {
    useEffect(() => playSound(DESK_BELL), [view.phase]);
    if (view.phase === "over") return <div class="wrong-meeting" />;
    const [lead, heading] = words.headings(view.questions, view.occasions)[view.phase];
    return (
      <div key={view.phase} class="wrong-meeting" data-phase={view.phase}>
        <h2>
          <small>{lead}</small> <span>{heading}</span>
        </h2>
        <Desks view={view} seats={seats} />
      </div>
    );
  },
  Controls({ view, seats, seat, secret = "", isDue, act, draft, keepDraft }) {
    const [suspect, setSuspect] = useState(draft && "suspect" in draft ? draft.suspect : undefined);
    function pick(picked: number): void {
      setSuspect(picked);
      keepDraft({ suspect: picked });
    }
    return (
      <div class="wrong-meeting">
        <h2>
          <small>{words.youAre}</small> <SecretWords words={secret} />
        </h2>
        {view.phase === "answer" ? (
          <AnswerForm
            label={view.questions.at(-1)}
            button={words.send}
            limit={ANSWER_LIMIT}
            draft={draft && "text" in draft ? draft.text : undefined}
            isEnabled={isDue}
            onDraft={(text) => keepDraft({ text })}
            onSubmit={(text) => act({ text })}
          />
        ) : (
          <>
            <p>{view.questions.join(" • ")}</p>
            <Desks view={view} seats={seats} picked={suspect} pick={pick} />
            <button
              class="main"
              aria-disabled={!isDue || suspect === undefined}
              onClick={() => isDue && suspect !== undefined && act({ suspect })}
            >
              {suspect === seat ? words.confess : words.accuse(seats[suspect ?? -1]?.name)}
            </button>
          </>
        )}
      </div>
    );
  },
});
