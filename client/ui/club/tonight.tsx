import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubView } from "../../../shared/club/view.ts";
import { isRefused } from "../../../shared/refusal.ts";
import type { Membership } from "../../../shared/wire/protocol.ts";
import { callApi } from "../../net/api.ts";
import { clubPassesAt, type KeptPass } from "../../net/clubs.ts";
import { knock } from "../../net/knock.ts";
import { forgetMembership, rememberedMemberships } from "../../net/memberships.ts";
import { AskButton } from "../../parts/ask.tsx";
import { Badge } from "../../parts/badge.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Field, Form } from "../../parts/form.tsx";
import { text } from "../../text.ts";
import { enterAs } from "../home/entering.ts";
import { useClub } from "./club.ts";
import { callClub, keepPass } from "./passes.ts";
import { words } from "./words.ts";

/** One tap, unless the device is shared or the club lacks an age. */
export function Tonight(): JSX.Element {
  const { club, pass, personWith } = useClub();
  const [isAskingWho, setAskingWho] = useState(false);
  const [ageless, setAgeless] = useState<KeptPass>();
  const sharers = clubPassesAt(club.id).filter((it) => personWith(it.personId).isMember);

  async function enter({ clubToken, seatToken }: KeptPass, age?: string): Promise<unknown> {
    const latest = await callClub(clubToken);
    if (isRefused(latest)) return latest;
    const held = await seatStillHeld(seatToken, latest.tonight?.partyId);
    if (!held && latest.needsAge && age === undefined) {
      setAskingWho(false);
      return setAgeless(keepPass(clubToken, latest));
    }
    const seat = held ?? (await knock<Membership>(`clubs/${club.id}/parties`, { clubToken, age }));
    if (isRefused(seat)) return seat;
    keepPass(clubToken, latest, { seatToken: seat.token, isFirst: true });
    return enterAs(seat);
  }

  const { label, hint } = wordsFor(club.tonight);
  return (
    <>
      <AskButton
        class="main"
        ask={async () => (sharers.length > 1 ? setAskingWho(true) : enter(pass))}
      >
        {label}
      </AskButton>
      <p class={club.tonight ? "hint club-live" : "hint"}>{hint}</p>
      {isAskingWho && (
        <Dialog title={words.tonight.who} onClose={() => setAskingWho(false)}>
          {sharers.map((sharer) => {
            const { name, badge, face } = personWith(sharer.personId);
            return (
              <AskButton key={sharer.clubToken} ask={() => enter(sharer)}>
                <Badge badge={badge} face={face} />
                <bdi>{name}</bdi>
              </AskButton>
            );
          })}
        </Dialog>
      )}
      {ageless && (
        <Dialog title={words.tonight.howOld(ageless.name)} onClose={() => setAgeless(undefined)}>
          <Form class="inline" fields={["age"]} onSubmit={(typed) => enter(ageless, typed("age"))}>
            <Field name="age" label={text.home.age} inputMode="numeric" />
            <button class="main">{text.home.join}</button>
          </Form>
          <p class="hint">{text.home.ageHint}</p>
        </Dialog>
      )}
    </>
  );
}

/** While this browser was away, the seat may have moved to another. */
async function seatStillHeld(
  token: string | undefined,
  partyId: string | undefined,
): Promise<Membership | undefined> {
  const seat = rememberedMemberships().find((it) => it.token === token && it.partyId === partyId);
  const admission = seat && (await callApi("connections", { token }));
  if (!seat || !isRefused(admission) || admission.refusal.code !== "not-a-member") return seat;
  forgetMembership(seat);
  return undefined;
}

function wordsFor(party: ClubView["tonight"]): { label: string; hint: string } {
  const { tonight } = words;
  if (!party) return { label: tonight.open, hint: tonight.none };
  const { theme, people, startsAt } = party;
  const hint = tonight.there(theme, people);
  return startsAt && Date.parse(startsAt) > Date.now()
    ? { label: tonight.joinPlanned, hint: `${hint} · ${tonight.startsAt(startsAt)}` }
    : { label: tonight.join, hint };
}
