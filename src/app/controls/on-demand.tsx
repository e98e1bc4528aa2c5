import { type ComponentType, type FunctionComponent, lazy, Suspense } from "react";
import { useMessages } from "../hooks.ts";

function NotLoaded() {
  return (
    <p className="problem" role="alert">
      {useMessages().partNotLoaded}
    </p>
  );
}

/** A component whose code loads when it is first drawn. If that fails it says so, and the page lives on. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const Loaded: ComponentType<Props> = lazy<ComponentType<Props>>(async () => ({
    default: await load().catch(() => NotLoaded),
  })) as ComponentType<Props>;
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
