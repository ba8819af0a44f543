import "./evening.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { Logo } from "../../parts/logo.tsx";
import { Champions, Standings } from "../evening/standings.tsx";
import { headingOf } from "../evening/words.ts";
import { Confetti } from "../party/result.tsx";
import { Highlights } from "../recap/highlights.tsx";
import { Name, Theme } from "./name.tsx";
import { Panel, type TvProps } from "./panels.tsx";

/** The others see their places on their phones. */
const MOST_ROWS = 10;
/** In em. */
const NAME_WIDTH = 10;

/** The end of an evening: its champion, and the standings. */
export function TvEvening({ party, link }: TvProps): JSX.Element {
  const { evening } = party;
  useEffect(() => playSound(CUES.win), []);
  return (
    <main class="tv evening">
      <Confetti />
      <header>
        <Logo />
        <Theme theme={party.theme} />
      </header>
      <Panel class="tv-standings">
        <Standings
          evening={evening}
          most={MOST_ROWS}
          tag={(name) => <Name name={name} width={NAME_WIDTH} />}
        />
      </Panel>
      <Panel class="tv-champion">
        <h2>{headingOf(party)}</h2>
        <Champions evening={evening} />
      </Panel>
      <Highlights party={party} token={link.token} />
    </main>
  );
}
