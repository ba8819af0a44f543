import type { JSX } from "preact";
import { ROOT } from "../../address.ts";
import { wantsController } from "../../preferences.ts";
import { text } from "../../text.ts";
import { LanguageSwitch } from "../../parts/language-switch.tsx";
import { Switch } from "../../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";
import { AddLocalPlayer } from "./add-local-player.tsx";
import { PartySettings } from "./party-settings.tsx";
import { DateButton } from "./snacks/date-button.tsx";

/** What is done once in an evening, if at all. */
export function SetUp(): JSX.Element {
  const { party, me } = useVisit();
  const { url = ROOT } = me.link.address.value ?? {};
  return (
    <>
      <section class="card">
        <AddLocalPlayer />
        <DateButton />
        {party.hasScreen ? (
          <Switch
            label={text.tv.controller}
            hint={text.tv.controllerHint}
            value={wantsController.value}
            onChange={async (on) => (wantsController.value = on)}
          />
        ) : (
          <details>
            <summary>{text.tv.show}</summary>
            <p class="hint">
              {party.isCodeHidden
                ? text.lobby.tvAsksForCode(`${url}tv`)
                : text.tv.showHint(`${url}tv/${party.code}`)}
            </p>
          </details>
        )}
        <PartySettings />
      </section>
      <div class="page-foot">
        <LanguageSwitch />
      </div>
    </>
  );
}
