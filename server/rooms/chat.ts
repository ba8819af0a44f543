import * as z from "zod/mini";
import type { Person } from "../../shared/party/party.ts";
import { receiptKeyOf } from "../../shared/party/receipts.ts";
import { isRefused, refuse, type Answer } from "../../shared/refusal.ts";
import { parseText } from "../../shared/typed/text.ts";
import type { Ring } from "../../shared/wire/ring.ts";
import type { Claim } from "../store/ownership.ts";
import type { PartyStore, StoredLine } from "../store/parties.ts";

const Message = z.object({ text: z.string() });

/** A party's latest lines. They are stored apart from it, so that a line does not rewrite it. */
export class Chat {
  readonly lines: Ring<StoredLine>;
  private readonly parties: PartyStore;
  private readonly claim: Claim;

  private constructor(parties: PartyStore, claim: Claim, lines: Ring<StoredLine>) {
    this.parties = parties;
    this.claim = claim;
    this.lines = lines;
  }

  static async load(parties: PartyStore, claim: Claim): Promise<Chat> {
    return new Chat(parties, claim, await parties.loadChat(claim.id));
  }

  async say({ id, name, badge, isMuted }: Person, sent: unknown): Promise<Answer> {
    if (isMuted) return refuse({ code: "muted" });
    const { data } = Message.safeParse(sent);
    if (!data) return refuse({ code: "bad-request" });
    const text = parseText(data.text, "message");
    if (isRefused(text)) return text;

    const receipt = receiptKeyOf(id, sent) ?? null;
    if (receipt && this.lines.slots.some((line) => line.receipt === receipt)) return undefined;
    const line = { number: this.lines.count, name, badge, text, receipt };
    await this.parties.addChatLine(this.claim, line);
    this.lines.push(line);
    return undefined;
  }
}
