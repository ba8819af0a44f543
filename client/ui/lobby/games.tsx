import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { BoardGameView } from "../../../shared/party/schema.ts";
import { SHELF } from "../../games/catalog.ts";
import { text } from "../../text.ts";
import { Alert } from "../parts/ask.tsx";
import { useSetting } from "../parts/settings.tsx";
import { useVisit } from "../party-context.ts";
import { Options } from "./options.tsx";

export function Games(): JSX.Element {
  const { party, host } = useVisit();
  const [pickedId, pick, { refusal }] = useSetting<string>({
    value: party.gameId,
    onChange: host && ((gameId) => host.ask("pick-game", { gameId })),
  });
  return (
    <section class="card">
      <h2>{text.lobby.game}</h2>
      <div class="games" role="radiogroup" aria-label={text.lobby.game}>
        {party.games.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            isPicked={game.id === pickedId}
            onPick={host && (() => pick(game.id))}
          />
        ))}
      </div>
      <Alert refusal={refusal} />
      <Options />
    </section>
  );
}

interface CardProps {
  game: BoardGameView;
  isPicked: boolean;
  onPick: (() => void) | undefined;
}

function GameCard({ game, isPicked, onPick }: CardProps): JSX.Element {
  const id = useId();
  const { lobby } = text;
  const { Picture } = SHELF[game.id];
  const facts = [
    lobby.playerRange(game.minPlayers, game.maxPlayers),
    lobby.minAge(game.minAge),
    lobby.minutes(game.minutes),
    lobby.rating(game.rating),
    lobby.owner(game.owner),
  ];
  return (
    <div class="game">
      <input
        id={id}
        type="radio"
        name="game"
        checked={isPicked}
        disabled={!onPick}
        aria-describedby={`${id}-facts`}
        onChange={onPick}
      />
      <Picture />
      <label for={id}>{text.games[game.id].title}</label>
      <p class="facts hint" id={`${id}-facts`}>
        {facts.map((fact) => (
          <span key={fact}>{fact} </span>
        ))}
      </p>
    </div>
  );
}
