import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { BoardGameView } from "../../../shared/party/schema.ts";
import { tellDetails } from "../../../shared/text/details.ts";
import { catalog, pickedId, titleOf } from "../../catalog.ts";
import { text } from "../../text.ts";
import { Alert } from "../../parts/ask.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Icon } from "../../parts/icon.tsx";
import { useSetting } from "../../parts/settings.tsx";
import { isKnockOutOn } from "../party/bracket.tsx";
import { GamePicture } from "../party/game-picture.tsx";
import { nameOf, useVisit } from "../party/visit.ts";
import { BringGame, EditGame } from "./game-forms.tsx";
import { Options } from "./options.tsx";
import { Picks } from "./picks.tsx";

export function Games(): JSX.Element {
  const { party, host } = useVisit();
  const [wantedId, pick, { refusal }] = useSetting<string>({
    value: party.gameId,
    onChange: host && ((gameId) => host.ask("pick-game", { gameId })),
  });
  const [wanted, setWanted] = useState<BoardGameView>();
  const typedTitle = party.games.find(({ id }) => id === party.gameId)?.title;
  const words = catalog.get(pickedId(party))?.words;
  const { switchGame, stakes } = text.questions;
  return (
    <section class="card">
      <header>
        <h2>{text.lobby.game}</h2>
        <CopyButton
          label={text.lobby.copyDetails}
          content={tellDetails(text, party, titleOf(party.gameId, typedTitle))}
        />
      </header>
      <div class="games" role="radiogroup" aria-label={text.lobby.game}>
        {party.games.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            isPicked={game.id === wantedId}
            onPick={host && (() => (isKnockOutOn(party) ? setWanted(game) : pick(game.id)))}
          />
        ))}
      </div>
      <Alert refusal={refusal} />
      {host && wanted && (
        <Confirm
          question={{
            title: switchGame.title(titleOf(wanted.id, wanted.title)),
            warning: stakes.bracket,
            yes: switchGame.yes,
          }}
          ask={() => host.ask("pick-game", { gameId: wanted.id })}
          onClose={() => setWanted(undefined)}
        />
      )}
      {words && <Picks words={words} />}
      <BringGame />
      {words && <Options words={words} />}
    </section>
  );
}

interface CardProps {
  game: BoardGameView;
  isPicked: boolean;
  onPick: (() => void) | undefined;
}

function GameCard({ game, isPicked, onPick }: CardProps): JSX.Element {
  const { party, guestWith } = useVisit();
  const id = useId();
  const [isEditing, setEditing] = useState(false);
  const { lobby } = text;
  const title = titleOf(game.id, game.title);
  const owner = guestWith(game.ownerId);
  const facts = [
    lobby.playerRange(game.minPlayers, game.maxPlayers),
    lobby.minAge(game.minAge),
    lobby.minutes(game.minutes),
    ...(game.rating > 0 ? [lobby.rating(game.rating)] : []),
    lobby.owner(nameOf(party, game.ownerId)),
  ];
  return (
    <div class="game" data-narrows>
      <input
        id={id}
        type="radio"
        name="game"
        checked={isPicked}
        disabled={!onPick}
        aria-describedby={`${id}-facts`}
        onChange={onPick}
      />
      <GamePicture gameId={game.id} />
      <label for={id}>
        <bdi>{title}</bdi>
      </label>
      <p class="facts hint" id={`${id}-facts`}>
        {facts.map((fact) => (
          <span key={fact}>{fact} </span>
        ))}
      </p>
      {owner && (
        <button
          type="button"
          class="round"
          aria-label={text.tableTop.edit(title)}
          onClick={() => setEditing(true)}
        >
          <Icon name="pencil" />
        </button>
      )}
      {owner && isEditing && (
        <EditGame game={game} owner={owner} onClose={() => setEditing(false)} />
      )}
    </div>
  );
}
