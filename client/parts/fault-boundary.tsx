import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { RefusalNotice } from "./notice.tsx";

/** A page that throws as it renders would be left half drawn, and silent about it. */
export function FaultBoundary({
  children,
  instead = <RefusalNotice refusal={{ code: "page-fault" }} />,
}: {
  children: ComponentChildren;
  instead?: ComponentChildren;
}): JSX.Element {
  const [fault] = useErrorBoundary((error) => reportError(error)) as [unknown, unknown];
  return <>{fault ? instead : children}</>;
}
