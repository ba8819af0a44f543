import { drawingIn } from "../../../shared/faces.ts";
import type { Recap } from "../../../shared/party/recap.ts";
import type { PartyView } from "../../../shared/party/schema.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { callApi } from "../../net/api.ts";
import { loadCode } from "../../net/scripts.ts";
import { useLoaded } from "../../parts/hooks.ts";
import { tell, type Told } from "./tell.ts";

/** Fetched again after each result, and whenever something in it may have been hidden. */
export function useRecap(party: PartyView, token: string | undefined): Told | Refused | undefined {
  const { sitting, members, filtersWords } = party;
  const drawnOrMuted = members.filter(({ isMuted, face }) => isMuted || drawingIn(face));
  const hidden = [sitting?.hiddenKeys, filtersWords, drawnOrMuted.map((it) => [it.id, it.isMuted])];
  return useLoaded(async () => {
    const recap = await callApi<Recap>("recap", { token });
    return isRefused(recap) ? recap : loadCode(() => tell(recap));
  }, [token, sitting?.id, sitting?.status, JSON.stringify(hidden)]);
}
