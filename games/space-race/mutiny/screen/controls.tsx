import "./controls.css";
import { itemAt, range } from "#kit/rules";
import { Badge, common, type ControlsProps } from "#kit/screen";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CupView, Fire } from "../rules/cup.ts";
import { cupPlaces, isDry, isHome, pointsOf, racePlaces, scoreOf } from "../rules/racer.ts";
import type { Aim, Hand } from "../rules/volley.ts";
import { DieButton } from "./die-button.tsx";
import { nicknamesOf } from "./nicknames.ts";
import { RivalButton } from "./rival-button.tsx";
import { words } from "./words.ts";

type Props = ControlsProps<CupView, Fire, Hand>;

/** A die and a rival, in either order. The second tap fires. */
export function Controls(props: Props): JSX.Element {
  const { view, seats, seat, secret, isDue, act } = props;
  const [picked, pick] = useChoice(`${view.race} ${view.round}`);
  const choice = secret?.aim ?? picked;
  const canChoose = isDue && !!secret;

  function choose(part: Partial<Aim>): void {
    // A whole choice that is still due never arrived, and is made afresh.
    const { die, target } = { ...(!isWhole(picked) && picked), ...part };
    pick({ die, target });
    if (die !== undefined && target !== undefined) act({ kind: "fire", die, target });
  }

  const rivals = range(seats.length).filter((other) => other !== seat);
  const areMany = rivals.length > 6;
  const nicknames = useMemo(() => nicknamesOf(seats, areMany ? 10 : 14), [seats]);
  return (
    <div class="mutiny-controls" data-phase={view.phase}>
      <p class="mutiny-prompt" aria-live="polite">
        {promptOf(props, isDue && isWhole(choice) ? {} : choice)}
      </p>
      <div class="mutiny-dice">
        {range(3).map((die) => (
          <DieButton
            key={die}
            die={die}
            dice={secret?.dice}
            racer={itemAt(view.racers, seat)}
            isFrozen={!isDue}
            isChosen={choice.die === die}
            onPress={() => choose({ die })}
          />
        ))}
      </div>
      <div class="mutiny-rivals" data-many={areMany}>
        {rivals.map((target) => (
          <RivalButton
            key={target}
            player={itemAt(seats, target)}
            nickname={itemAt(nicknames, target)}
            racer={itemAt(view.racers, target)}
            racers={view.racers}
            isEnabled={canChoose}
            isChosen={choice.target === target}
            onPress={() => choose({ target })}
          />
        ))}
      </div>
      {view.phase !== "aim" && <OwnStanding {...props} />}
    </div>
  );
}

/** What has been tapped in this round. The buttons outlast the round, and so keep the focus. */
function useChoice(round: string): [Partial<Aim>, (choice: Partial<Aim>) => void] {
  const [latest, setLatest] = useState<{ round: string; choice: Partial<Aim> }>();
  return [latest?.round === round ? latest.choice : {}, (choice) => setLatest({ round, choice })];
}

function isWhole({ die, target }: Partial<Aim>): boolean {
  return die !== undefined && target !== undefined;
}

function promptOf(
  { view, seats, seat, secret, isDue }: Props,
  { die, target }: Partial<Aim>,
): string {
  const pips = die === undefined ? undefined : secret?.dice[die];
  if (pips && target !== undefined) return words.aimed(pips, itemAt(seats, target).name);
  if (!isDue) return "";
  if (pips) return words.pickRival(pips);
  const racer = itemAt(view.racers, seat);
  if (isHome(racer)) return words.pickDieHome;
  return isDry(racer) ? words.pickDieDry : words.pickDie;
}

function OwnStanding({ view: { racers }, seats, seat }: Props): JSX.Element {
  const racer = itemAt(racers, seat);
  const inRace = common.place(itemAt(racePlaces(racers), seat));
  const inCup = common.place(itemAt(cupPlaces(racers), seat));
  return (
    <p class="mutiny-standing">
      <Badge badge={itemAt(seats, seat).badge} face={itemAt(seats, seat).face} />
      <span>{words.inRace(inRace, scoreOf(racer))}</span>
      <b>{words.inCup(inCup, words.inPoints(pointsOf(racer)))}</b>
    </p>
  );
}
