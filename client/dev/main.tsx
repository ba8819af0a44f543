import "@fontsource-variable/fredoka/index.css";
import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import "./page.css";
import { render, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import icon from "../icon.svg";
import { Controls } from "./controls.tsx";
import { Phones, Tv } from "./devices.tsx";
import { Inspector } from "./inspector.tsx";
import { Log } from "./log.tsx";
import { Mistakes } from "./mistakes.tsx";
import { isConnected, report } from "./reports.ts";

function DevPage(): JSX.Element {
  const { gameId = "", mistakes = [], setup, table, match, held } = report.value ?? {};
  const title = table?.title ?? gameId;
  useEffect(() => {
    document.title = `${mistakes.length > 0 ? "✕ " : ""}${title} · Game Night dev`;
  }, [title, mistakes.length]);
  return (
    <>
      <header>
        <img src={icon} alt="" />
        <h1>{title}</h1>
        {!isConnected.value && <p role="alert">Stopped. Run game-night dev again.</p>}
        {setup && table && <Controls setup={setup} table={table} match={match} />}
      </header>
      <main>
        <div class="desk">
          <Tv table={table} />
          <Mistakes mistakes={mistakes} />
          <div class="panels">
            <Log match={match} held={held} />
            <Inspector match={match} />
          </div>
        </div>
        <Phones table={table} match={match} />
      </main>
    </>
  );
}

render(<DevPage />, document.body);
