import type { JSX } from "preact";
import type { PaymentLine } from "../../../../shared/party/working.ts";
import type { Guest } from "../../../net/guest.ts";
import { Alert } from "../../../parts/ask.tsx";
import { useSetting } from "../../../parts/settings.tsx";

interface Props {
  payment: PaymentLine;
  /** Whoever at this screen may tick it. */
  guest: Guest | undefined;
  label?: string;
}

export function Tick({ payment, guest, label }: Props): JSX.Element {
  const { from, to, pennies, hasPayerLeft, hasPayeeLeft, paidId } = payment;
  const [isPaid, change, { refusal, isBusy }] = useSetting({
    value: paidId !== undefined,
    onChange: async () =>
      paidId === undefined
        ? guest?.ask("tick-payment", { from, to, pennies, hasPayerLeft, hasPayeeLeft })
        : guest?.ask("untick-payment", { paymentId: paidId }),
  });
  return (
    <>
      <input
        type="checkbox"
        class="tick"
        aria-label={label}
        checked={isPaid}
        disabled={!guest}
        onClick={(event) => (isBusy ? event.preventDefault() : change(!isPaid))}
      />
      <Alert refusal={refusal} />
    </>
  );
}
