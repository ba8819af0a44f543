import type { JSX } from "preact";
import type { SeatView } from "../../../shared/match/schema.ts";
import type { Aids } from "../../helm.ts";
import { Wheel } from "../../kit/parts/assist-mark.tsx";
import { Badge } from "../../parts/badge.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Switch } from "../../parts/settings.tsx";
import { chooseSteering, steeringOf } from "../../preferences.ts";
import { text } from "../../text.ts";

interface Props {
  aids: Aids;
  /** The people at this screen. */
  people: readonly Pick<SeatView, "name" | "badge" | "face">[];
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

/** A button beside the controls, behind which each person chooses how they steer. */
export function SteeringChoices({ aids, people, isOpen, setOpen }: Props): JSX.Element {
  const { live } = text;
  return (
    <>
      <button type="button" class="steering-choices" onClick={() => setOpen(true)}>
        <Wheel /> <span>{live.choices}</span>
      </button>
      {isOpen && (
        <Dialog title={live.howToSteer} onClose={() => setOpen(false)}>
          {people.map(({ name, badge, face }, at) => (
            <section key={name} class="steering-choice" role="group" aria-label={name}>
              <h3>
                <Badge badge={badge} face={face} /> <bdi>{name}</bdi>
              </h3>
              {aids.twoButtons && (
                <Switch
                  label={live.twoButtons}
                  hint={at === 0 ? live.twoButtonsHint : undefined}
                  value={steeringOf(name).hasButtons}
                  onChange={async (isOn) => chooseSteering(name, "hasButtons", isOn)}
                />
              )}
              {aids.riskFor && (
                <Switch
                  label={live.assist}
                  hint={at === 0 ? live.assistHint : undefined}
                  value={steeringOf(name).hasAssist}
                  onChange={async (isOn) => chooseSteering(name, "hasAssist", isOn)}
                />
              )}
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}
