import { peopleOf, type Party } from "../../../shared/party/party.ts";

const PATIENCE_MS = 60_000;

/** Lets the longest-present person act for a host who has been offline for a minute. */
export class ActingHost {
  id: number | undefined;
  private readonly tempo: number;
  private readonly onTimeUp: () => void;
  private absence: { hostId: number; timer: NodeJS.Timeout; isLong: boolean } | undefined;

  constructor(tempo: number, onTimeUp: () => void) {
    this.tempo = tempo;
    this.onTimeUp = onTimeUp;
  }

  update(party: Party, onlineIds: ReadonlySet<number>): void {
    const { hostId } = party;
    const awayId = hostId === undefined || onlineIds.has(hostId) ? undefined : hostId;
    if (awayId !== this.absence?.hostId) this.restart(awayId);
    const deputy = peopleOf(party).find(({ id }) => onlineIds.has(id));
    this.id = this.absence?.isLong ? deputy?.id : undefined;
  }

  stop(): void {
    this.restart(undefined);
  }

  private restart(hostId: number | undefined): void {
    clearTimeout(this.absence?.timer);
    this.absence = undefined;
    if (hostId === undefined) return;
    const timer = setTimeout(() => {
      if (this.absence) this.absence.isLong = true;
      this.onTimeUp();
    }, PATIENCE_MS / this.tempo);
    this.absence = { hostId, timer, isLong: false };
  }
}
