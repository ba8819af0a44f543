import { effect, signal, type Signal } from "@preact/signals";
import type { CommandFields, CommandName } from "../../shared/party/commands.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { PrivateView } from "../../shared/party/view.ts";
import type { Answer } from "../../shared/refusal.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { Link } from "./link.ts";
import { Resending } from "./resending.ts";
import { makeRandomness, noteCommitment, noteContribution } from "./witness.ts";

/** A member of the party who is at this screen, and their connection to it. */
export class LocalMember {
  readonly membership: Membership;
  readonly link: Link<PartyView>;
  readonly you: Signal<PrivateView | undefined> = signal();
  readonly #resending = new Resending();
  readonly #stopWatching: () => void;
  #witnessedId: string | undefined;

  constructor(membership: Membership) {
    this.membership = membership;
    this.link = new Link("connections", membership.token, {
      onRoom: (room) => room.onMessage("you", (view: PrivateView) => (this.you.value = view)),
    });
    this.#stopWatching = effect(() => void this.#witnessStart());
  }

  get memberId(): number | undefined {
    return this.you.value?.memberId;
  }

  get isPresent(): boolean {
    return !this.link.hasStopped && !!this.link.state.value && !!this.you.value;
  }

  ask<Name extends CommandName>(name: Name, fields: CommandFields<Name>): Promise<Answer> {
    return this.#request(name, fields);
  }

  say(text: string): Promise<Answer> {
    return this.#request("say", { text });
  }

  deleteParty(): Promise<Answer> {
    return this.#askToBeShutOut("delete-party");
  }

  leave(how: "leave" | "not-coming" = "leave"): Promise<Answer> {
    return this.#askToBeShutOut(how);
  }

  close(): void {
    this.#stopWatching();
    this.link.close();
  }

  #request(type: string, fields: object): Promise<Answer> {
    return this.#resending.send(type, fields, (marked) => this.link.request(type, marked));
  }

  /** The room grants these by closing the connection, in place of answering. */
  async #askToBeShutOut(type: string): Promise<Answer> {
    const answer = await this.link.request(type, {});
    return this.link.refusal.peek()?.code === "not-a-member" ? undefined : answer;
  }

  /** Notes a new match's hash, and only then adds this player's randomness to its seed. */
  async #witnessStart(): Promise<void> {
    const [sitting, { memberId }] = [this.link.state.value?.sitting, this];
    if (sitting?.status !== "playing" || !sitting.commitment || memberId === undefined) return;
    if (sitting.id === this.#witnessedId) return;
    const matchId = (this.#witnessedId = sitting.id);
    noteCommitment(matchId, sitting.commitment);

    const seat = sitting.players.findIndex((player) => player.memberId === memberId);
    if (seat === -1) return;
    const randomness = makeRandomness();
    const refused = await this.link.request("contribute", { matchId, randomness });
    if (!refused) noteContribution(matchId, seat, randomness);
  }
}
