import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefused } from "../../../../shared/refusal.ts";
import type { Invitation } from "../../../../shared/wire/protocol.ts";
import { callApi, serverNow } from "../../../net/api.ts";
import { knock } from "../../../net/knock.ts";
import { latestName } from "../../../net/regulars.ts";
import { Field, Form } from "../../../parts/form.tsx";
import { makeNote } from "../../../storage.ts";
import { When } from "./when.tsx";
import { words } from "./words.ts";

const ANSWERS_KEPT = 10;

interface Answer {
  name: string;
  coming: boolean;
}

const answers = makeNote<(Answer & { partyId: string })[]>("browser", "answers", []);

interface Props {
  invitation: Invitation;
  /** A member answers from the lobby. */
  isMember: boolean;
  onAnswered: (name: string) => void;
}

/** The invitation's date, and the guest's answer to it. */
export function Rsvp({ invitation, isMember, onAnswered }: Props): JSX.Element {
  const { partyId, code, startsAt = 0 } = invitation;
  const [answer, setAnswer] = useState<Answer | undefined>(() =>
    answers.read().find((it) => it.partyId === partyId),
  );
  const [count, setCount] = useState(invitation.coming ?? 0);
  const isAsked = !isMember && serverNow() < startsAt;

  async function send(name: string, coming: boolean): Promise<unknown> {
    const given = await knock<Answer>(`parties/${code}/replies`, { name, coming });
    if (isRefused(given)) return given;
    const others = answers.read().filter((it) => it.partyId !== partyId);
    answers.write([{ ...given, partyId }, ...others].slice(0, ANSWERS_KEPT));
    setAnswer(given);
    onAnswered(given.name);
    const fresh = await callApi<Invitation>(`parties/${code}`);
    return isRefused(fresh) ? undefined : setCount(fresh.coming ?? 0);
  }

  return (
    <>
      <section class="card rsvp" aria-label={words.date}>
        <When startsAt={startsAt} code={code} />
        {isAsked && (
          <Form class="stack" onSubmit={(typed, button) => send(typed("guest"), button === "yes")}>
            <div class="row">
              <Field
                name="guest"
                label={words.whoAnswers}
                defaultValue={answer?.name ?? latestName()}
                autoComplete="nickname"
                autoCapitalize="words"
              />
            </div>
            <div class="row even">
              <button
                value="yes"
                class={answer?.coming === false ? undefined : "main"}
                aria-pressed={answer?.coming === true}
              >
                {words.yes}
              </button>
              <button
                value="no"
                class={answer?.coming === false ? "main" : undefined}
                aria-pressed={answer?.coming === false}
              >
                {words.no}
              </button>
            </div>
          </Form>
        )}
        <p role="status">
          {isAsked && answer && (
            <b>{(answer.coming ? words.seeYou : words.missYou)(answer.name)} </b>
          )}
          <span class="hint">{words.coming(count)}</span>
        </p>
      </section>
      {isAsked && <p class="hint join-early">{words.joinEarly}</p>}
    </>
  );
}
