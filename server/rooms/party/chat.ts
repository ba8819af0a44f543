import * as z from "zod/mini";
import type { Person } from "../../../shared/party/party.ts";
import { receiptKeyOf } from "../../../shared/party/receipts.ts";
import { isRefused, refuse, type Answer } from "../../../shared/refusal.ts";
import { parseText } from "../../../shared/typed/text.ts";
import type { Ring } from "../../../shared/wire/ring.ts";
import type { Lease } from "../../store/ownership.ts";
import type { PartyStore, StoredLine } from "../../store/parties.ts";
import { Allowance } from "../allowance.ts";

/** For each person: more than anybody types, with room for a flurry. */
const LINES = { perSecond: 1, burst: 10 };

const Message = z.object({ text: z.string() });

/** A party's latest lines. They are stored apart from it, so that a line does not rewrite it. */
export class Chat {
  readonly lines: Ring<StoredLine>;
  private readonly parties: PartyStore;
  private readonly lease: Lease;
  private readonly tempo: number;
  private readonly allowances = new Map<number, Allowance>();

  private constructor(parties: PartyStore, lease: Lease, tempo: number, lines: Ring<StoredLine>) {
    this.parties = parties;
    this.lease = lease;
    this.tempo = tempo;
    this.lines = lines;
  }

  static async load(parties: PartyStore, lease: Lease, tempo: number): Promise<Chat> {
    return new Chat(parties, lease, tempo, await parties.loadChat(lease.id));
  }

  async say({ id, name, badge, isMuted }: Person, sent: unknown): Promise<Answer> {
    if (isMuted) return refuse({ code: "muted" });
    const { data } = Message.safeParse(sent);
    if (!data) return refuse({ code: "bad-request" });
    const text = parseText(data.text, "message");
    if (isRefused(text)) return text;

    const receipt = receiptKeyOf(id, sent) ?? null;
    if (receipt && this.lines.slots.some((line) => line.receipt === receipt)) return undefined;
    const allowance =
      this.allowances.get(id) ?? new Allowance(LINES.perSecond * this.tempo, LINES.burst);
    this.allowances.set(id, allowance);
    if (!allowance.take()) return refuse({ code: "too-fast" });

    const line = { number: this.lines.count, name, badge, text, receipt };
    await this.parties.addChatLine(this.lease, line);
    this.lines.push(Object.freeze(line));
    return undefined;
  }
}
