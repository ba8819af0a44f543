import "./chat.css";
import type { JSX } from "preact";
import { readRing } from "../../../shared/wire/ring.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";
import { Feed } from "../../parts/feed.tsx";
import { Field, Form } from "../../parts/form.tsx";
import { Icon } from "../../parts/icon.tsx";
import { faceOf } from "../../party-faces.ts";
import { useVisit } from "./visit.ts";

export function Chat(): JSX.Element {
  const { party, me } = useVisit();
  const { lobby } = text;
  return (
    <section class="card chat">
      <h2>{lobby.chat}</h2>
      <Feed label={lobby.chat} blank={lobby.noChat}>
        {readRing(party.chat, party.chatCount).map((line) => (
          <p key={line.number}>
            <Badge badge={line.badge} face={faceOf(line)} /> <bdi class="speaker">{line.name}</bdi>{" "}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </Feed>
      <Form class="inline" isRepeated onSubmit={(typed) => me.say(typed("message"))}>
        <Field name="message" label={lobby.message} placeholder={lobby.message} class="bare" />
        <button class="round" aria-label={lobby.send}>
          <Icon name="send" />
        </button>
      </Form>
    </section>
  );
}
