import type { JSX } from "preact";
import { idInMode } from "../../../shared/match/modes.ts";
import type { BoardGameView } from "../../../shared/party/schema.ts";
import { catalog, modeName } from "../../catalog.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { useVisit } from "../party/visit.ts";

interface Props {
  id: string;
  game: BoardGameView;
  /** Missing unless the game is the picked one. */
  picked: string | undefined;
  onPick: ((mode: string) => void) | undefined;
}

/** On a game's card. One press picks the game and its mode together. */
export function Modes({ id, game, picked, onPick }: Props): JSX.Element {
  const { lobby } = text;
  return (
    <div class="modes" id={id}>
      {game.modes.map((mode) => (
        <button
          key={mode.id}
          type="button"
          aria-pressed={mode.id === picked}
          disabled={!onPick}
          onClick={() => onPick?.(mode.id)}
        >
          {modeName(game.id, mode.id)}{" "}
          <small>
            {lobby.playerRange(mode.minPlayers, mode.maxPlayers)} · {lobby.minutes(mode.minutes)}
          </small>{" "}
          <LeavesOut people={mode.leavesOut} />
        </button>
      ))}
      {picked && <p class="hint">{catalog.get(idInMode(game.id, picked))?.cover.blurb}</p>}
    </div>
  );
}

export function LeavesOut({ people }: { people: number }): JSX.Element | null {
  return people > 0 ? <small class="leaves-out">{text.lobby.leavesOut(people)}</small> : null;
}

/** For the host, when people who want a seat would have to watch. */
export function ModeOffer(): JSX.Element | null {
  const { party, host } = useVisit();
  const { gameId, offer } = party;
  if (!host || !offer) return null;
  const { mode, seatsEverybody } = offer;
  const say = seatsEverybody ? text.modes.seatEverybody : text.modes.seatMore;
  return (
    <AskButton class="offer" ask={() => host.ask("pick-game", { gameId, mode })}>
      {say(modeName(gameId, mode))}
    </AskButton>
  );
}
