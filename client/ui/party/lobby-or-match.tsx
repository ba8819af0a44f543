import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isSoundElsewhere } from "../../kit/stage/sound.ts";
import { makeNote } from "../../storage.ts";
import { prefetchGame } from "../game-pages.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { useTitle } from "../../parts/hooks.ts";
import { Splash } from "./splash.tsx";
import { HostPrompts } from "./host-prompts.tsx";
import { Sitting } from "./sitting.tsx";
import { useVisit } from "./visit.ts";
import { pickedId } from "../../catalog.ts";

/** The match that this tab last went to, and whether it is still there. It survives a reload. */
const whereabouts = makeNote("tab", "match", { matchId: "", isThere: false });

/** The lobby or the match. A new match takes everybody along, and each comes back by themselves. */
export function LobbyOrMatch(): JSX.Element {
  const { party } = useVisit();
  const { sitting } = party;
  const place = useSignal(whereabouts.read());
  const firstSeen = useRef(sitting?.id);
  useTitle(party.theme);
  useEffect(() => {
    isSoundElsewhere.value = party.isScreenAudible;
    return () => (isSoundElsewhere.value = false);
  }, [party.isScreenAudible]);
  useEffect(() => prefetchGame(pickedId(party)), [pickedId(party)]);

  const isNew = sitting?.status === "playing" && sitting.id !== place.value.matchId;
  const isThere = isNew || (sitting?.id === place.value.matchId && place.value.isThere);
  const go = (there: boolean): void => {
    place.value = { matchId: sitting?.id ?? "", isThere: there };
    whereabouts.write(place.value);
  };
  useEffect(() => {
    if (isNew) go(true);
  });

  return (
    <>
      {sitting && isThere ? (
        <Sitting sitting={sitting} onBack={() => go(false)} />
      ) : (
        <Lobby onGoToMatch={() => go(true)} />
      )}
      <HostPrompts />
      {sitting && sitting.id !== firstSeen.current && <Splash key={sitting.id} />}
    </>
  );
}
