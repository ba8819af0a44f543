import { signal, type Signal } from "@preact/signals";
import type { CommandFields, CommandName } from "../../shared/party/commands.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { PrivateView } from "../../shared/party/view.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { Link, type Answer } from "./link.ts";

/** One person at this screen, and their connection to the party. */
export class Guest {
  readonly seat: Membership;
  readonly link: Link<PartyView>;
  readonly you: Signal<PrivateView | undefined> = signal();

  constructor(seat: Membership) {
    this.seat = seat;
    this.link = new Link("connections", seat.token, (room) => {
      room.onMessage("you", (view: PrivateView) => (this.you.value = view));
    });
  }

  get memberId(): number | undefined {
    return this.you.value?.memberId;
  }

  get isPresent(): boolean {
    return !this.link.hasStopped && !!this.link.state.value && !!this.you.value;
  }

  ask<Name extends CommandName>(name: Name, fields: CommandFields<Name>): Promise<Answer> {
    return this.link.request(name, fields);
  }

  say(text: string): Promise<Answer> {
    return this.link.request("say", { text });
  }

  async leave(): Promise<Answer> {
    const answer = await this.ask("leave", {});
    // The room closes a leaver's connection in place of answering.
    return this.link.refusal.peek()?.code === "not-a-member" ? undefined : answer;
  }

  close(): void {
    this.link.close();
  }
}
