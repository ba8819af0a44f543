/** What the home page and a party's page show of clubs. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { signal } from "@preact/signals";
import { isRefused } from "../../../shared/refusal.ts";
import { ROOT } from "../../address.ts";
import { clubPasses } from "../../net/clubs.ts";
import { keepTrying } from "../../net/retry.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Field, Form } from "../../parts/form.tsx";
import { Icon } from "../../parts/icon.tsx";
import { text } from "../../text.ts";
import { useVisit } from "../party/visit.ts";
import { ClubContext, useAdmission } from "./club.ts";
import { Debts } from "./debts.tsx";
import { clubIdOf, takeFromSeat } from "./passes.ts";
import { words } from "./words.ts";

const DEBTS_REFRESH_MS = 60_000;

/** The seats' club tokens that the browser has dealt with. */
const settled = signal<readonly (string | undefined)[]>([]);

export function YourClubs(): JSX.Element {
  const names = new Map<string, string>();
  for (const { clubToken, clubName } of clubPasses.read()) {
    if (!names.has(clubIdOf(clubToken))) names.set(clubIdOf(clubToken), clubName);
  }
  return (
    <nav class="card" aria-label={words.yours}>
      <h2>{words.yours}</h2>
      {Array.from(names, ([id, name]) => (
        <a key={id} class="button" href={`${ROOT}c/${id}`}>
          <Icon name="scores" />
          <bdi>{name}</bdi>
        </a>
      ))}
    </nav>
  );
}

/** Remembers the pass of everybody at this screen, in the lobby or in a match. */
export function PassKeeper(): null {
  const seats = useVisit().locals.map(({ you, membership }) => ({
    clubToken: you.value?.clubToken,
    seatToken: membership.token,
  }));
  useEffect(() => {
    const stops = seats.flatMap(({ clubToken, seatToken }, at) => {
      const onOutcome = (): void => {
        settled.value = [...new Set([...settled.peek(), clubToken])];
      };
      return clubToken
        ? keepTrying(() => takeFromSeat(clubToken, seatToken, at === 0), onOutcome)
        : [];
    });
    return () => stops.forEach((stop) => stop());
  }, [JSON.stringify(seats)]);
  return null;
}

/** Whether the club's page would know everybody here that it ever will. */
function useIsSettled(): boolean {
  const tokens = useVisit().locals.map(({ you }) => you.value?.clubToken);
  return tokens.every((it) => it === undefined || settled.value.includes(it));
}

export function ClubCard(): JSX.Element {
  const { clubId, clubName } = useVisit().party;
  return (
    <section class="card">
      <h2 dir="auto">{clubName}</h2>
      <p class="hint">{words.lobby.counts}</p>
      {useIsSettled() && (
        <a class="button" href={`${ROOT}c/${clubId}`}>
          {words.lobby.visit}
        </a>
      )}
    </section>
  );
}

export function FoundingDialog({ onClose }: { onClose?: () => void }): JSX.Element {
  const { party, localWith } = useVisit();
  const [theme] = useState(party.theme);
  return (
    <Dialog title={text.lobby.startClub} onClose={() => onClose?.()}>
      <p>{words.lobby.pitch}</p>
      <Form
        class="stack"
        fields={["name"]}
        onSubmit={async (typed) =>
          localWith(party.hostId)?.ask("start-club", { name: typed("name") })
        }
      >
        <Field name="name" label={words.lobby.name} defaultValue={theme} />
        <button class="main">{words.lobby.found}</button>
      </Form>
    </Dialog>
  );
}

export function EarlierDebts(): JSX.Element | null {
  const { clubId } = useVisit().party;
  return useIsSettled() ? <DebtsOf key={settled.value.length} clubId={clubId} /> : null;
}

function DebtsOf({ clubId }: { clubId: string }): JSX.Element | null {
  const [visit] = useAdmission(clubId, DEBTS_REFRESH_MS);
  if (!visit || isRefused(visit)) return null;
  return (
    <ClubContext.Provider value={visit}>
      <Debts />
    </ClubContext.Provider>
  );
}
