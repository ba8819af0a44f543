import "./games.css";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { mostSeatedFirst } from "../../../shared/party/game-order.ts";
import type { BoardGameView } from "../../../shared/party/schema.ts";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import { tellDetails } from "../../../shared/text/details.ts";
import { pickedTitle, pickedView, titleOf } from "../../catalog.ts";
import { language, text } from "../../text.ts";
import { Alert } from "../../parts/ask.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Icon } from "../../parts/icon.tsx";
import { useSetting } from "../../parts/settings.tsx";
import { isKnockOutOn } from "../party/bracket.tsx";
import { GamePicture } from "../party/game-picture.tsx";
import { nameOf, useVisit } from "../party/visit.ts";
import { BringGame, EditGame } from "./game-forms.tsx";
import { LeavesOut, Modes } from "./modes.tsx";
import { Options } from "./options.tsx";
import { OwnPrompts } from "./own-prompts.tsx";
import { usePickedWords } from "./picked-words.ts";
import { Picks } from "./picks.tsx";

/** Without a mode, the game keeps the one that it has. */
interface Wish {
  game?: BoardGameView;
  mode?: string;
}

export function Games(): JSX.Element {
  const { party, host } = useVisit();
  const ask = async ({ game, mode }: Wish): Promise<unknown> =>
    game && host?.ask("pick-game", { gameId: game.id, mode, language });
  const [shown, pick, { refusal }] = useSetting<Wish>({
    value: { game: pickedView(party) },
    onChange: ask,
  });
  const shownMode = shown.mode ?? shown.game?.mode;
  const [wanted, setWanted] = useState<Wish>();
  function choose(game: BoardGameView, mode?: string): void {
    if (game.id === shown.game?.id && mode === shownMode) return;
    (isKnockOutOn(party) ? setWanted : pick)({ game, mode });
  }
  const games = useOrder(party.games);
  const isVotedOn = party.evening.status === "on";
  const words = usePickedWords();
  const { switchGame, stakes } = text.questions;
  return (
    <section class="card">
      <header>
        <h2>{text.lobby.game}</h2>
        <CopyButton
          label={text.lobby.copyDetails}
          content={tellDetails(text, party, pickedTitle(party))}
        />
      </header>
      {isVotedOn && <p class="hint">{text.lobby.votedOn}</p>}
      <BringGame />
      <div class="games" role="radiogroup" aria-label={text.lobby.game}>
        {games.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            pickedMode={game.id === shown.game?.id ? shownMode : undefined}
            onPick={host && !isVotedOn ? (mode) => choose(game, mode) : undefined}
          />
        ))}
      </div>
      <Alert refusal={refusal} />
      {host && wanted?.game && (
        <Confirm
          question={{
            title: switchGame.title(titleOf(wanted.game.id, wanted.game.title, wanted.mode)),
            warning: stakes.bracket,
            yes: switchGame.yes,
          }}
          ask={() => ask(wanted)}
          onClose={() => setWanted(undefined)}
        />
      )}
      {/* Last, since they arrive late and would push the rest from under a thumb. */}
      {words && <Picks words={words} />}
      {!isTableTop(party.gameId) && !isVotedOn && <Options words={words} />}
      {words && <OwnPrompts words={words} />}
    </section>
  );
}

/** What is brought while the lobby is open comes first, where those who are told of it will look. */
function useOrder(games: readonly BoardGameView[]): BoardGameView[] {
  const [earlier] = useState(() => new Set(games.map(({ id }) => id)));
  return [
    ...games.filter(({ id }) => !earlier.has(id)).toReversed(),
    ...mostSeatedFirst(games.filter(({ id }) => earlier.has(id))),
  ];
}

interface CardProps {
  game: BoardGameView;
  /** Missing unless this is the picked game. */
  pickedMode: string | undefined;
  onPick: ((mode?: string) => void) | undefined;
}

function GameCard({ game, pickedMode, onPick }: CardProps): JSX.Element {
  const { party, localWith } = useVisit();
  const id = useId();
  const [isEditing, setEditing] = useState(false);
  const { lobby } = text;
  const title = titleOf(game.id, game.title);
  const owner = localWith(game.ownerId);
  // Each mode has its own players and minutes.
  const hasModes = game.modes.length > 0;
  const facts = [
    !hasModes && lobby.playerRange(game.minPlayers, game.maxPlayers),
    lobby.minAge(game.minAge),
    !hasModes && lobby.minutes(game.minutes),
    game.rating > 0 && lobby.rating(game.rating),
    lobby.owner(nameOf(party, game.ownerId)),
  ].filter((fact) => fact !== false);
  return (
    <div class={pickedMode === undefined ? "game" : "game picked"} data-narrows>
      <input
        id={id}
        type="radio"
        name="game"
        checked={pickedMode !== undefined}
        disabled={!onPick}
        aria-describedby={hasModes ? `${id}-facts ${id}-modes` : `${id}-facts`}
        onChange={() => onPick?.()}
      />
      <GamePicture gameId={game.id} />
      <label for={id}>
        <bdi>{title}</bdi>
      </label>
      <p class="facts hint" id={`${id}-facts`}>
        {facts.map((fact) => (
          <span key={fact}>{fact} </span>
        ))}
        {!hasModes && <LeavesOut people={game.leavesOut} />}
      </p>
      {hasModes && <Modes id={`${id}-modes`} game={game} picked={pickedMode} onPick={onPick} />}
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
