import type { JSX } from "preact";
import type { PaymentLine } from "../../../../shared/party/working.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { Alert } from "../../../parts/ask.tsx";
import { useSetting } from "../../../parts/settings.tsx";

interface Props {
  payment: PaymentLine;
  /** Whoever at this screen may tick it. */
  local: LocalMember | undefined;
  label?: string;
}

export function Tick({ payment, local, label }: Props): JSX.Element {
  const { from, to, pennies, hasPayerLeft, hasPayeeLeft, paidId } = payment;
  const [isPaid, change, { refusal, isBusy }] = useSetting({
    value: paidId !== undefined,
    onChange: async () =>
      paidId === undefined
        ? local?.ask("tick-payment", { from, to, pennies, hasPayerLeft, hasPayeeLeft })
        : local?.ask("untick-payment", { paymentId: paidId }),
  });
  return (
    <>
      <input
        type="checkbox"
        class="tick"
        aria-label={label}
        checked={isPaid}
        disabled={!local}
        onClick={(event) => (isBusy ? event.preventDefault() : change(!isPaid))}
      />
      <Alert refusal={refusal} />
    </>
  );
}
