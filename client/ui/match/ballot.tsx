import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { BallotPaper, TurnScreen } from "../../kit/contract.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import { Alert, useAsking } from "../../parts/ask.tsx";
import { offerFocus } from "../../parts/focus.ts";
import { text } from "../../text.ts";
import { allowedChoices } from "./to-answer.ts";

interface Props {
  connection: MatchConnection;
  match: MatchView;
  screen: TurnScreen;
}

/** The question to the crowd, for each person at this screen who has a vote. */
export function Ballots({ connection, match, screen }: Props): JSX.Element | null {
  const { ballot, view, seats } = match;
  const paper = ballot && screen.ballotPaper?.(view, seats);
  if (!ballot || !paper) return null;
  const { people } = connection;
  return (
    <>
      {people.map((voter) => {
        const { local, seat } = voter;
        const allowed = allowedChoices(match, screen, seat);
        const { name } = local.membership;
        const question =
          people.length > 1 ? text.match.askOf(name, paper.question) : paper.question;
        return (
          allowed.includes(true) && (
            <Ballot
              key={`${ballot.key} ${name}`}
              ballotKey={ballot.key}
              paper={{ ...paper, question }}
              allowed={allowed}
              link={voter.link}
            />
          )
        );
      })}
    </>
  );
}

interface BallotProps {
  ballotKey: number;
  paper: BallotPaper;
  allowed: readonly boolean[];
  link: MatchConnection["link"];
}

function Ballot({ ballotKey: key, paper, allowed, link }: BallotProps): JSX.Element {
  const [choice, setChoice] = useState<number>();
  const { refusal, run } = useAsking();
  const isLive = link.status.value === "live";
  // Again after a cut, since a room that was revived has forgotten the votes.
  useEffect(() => {
    if (isLive && choice !== undefined) void run(() => link.request("vote", { key, choice }));
  }, [choice, isLive]);
  const paperRef = useRef<HTMLFieldSetElement>(null);
  useEffect(() => offerFocus(paperRef.current?.querySelector("button")), []);
  return (
    <fieldset class={`ballot ${paper.className ?? ""}`} ref={paperRef}>
      <legend>{paper.question}</legend>
      {paper.choices.map(
        (label, at) =>
          allowed[at] && (
            <button
              key={at}
              type="button"
              aria-pressed={at === choice}
              onClick={() => setChoice(at)}
            >
              {label}
            </button>
          ),
      )}
      <Alert refusal={refusal} />
    </fieldset>
  );
}
