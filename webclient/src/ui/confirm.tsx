import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { Button } from "./button";
import { setTo } from "./set-to";

interface Props {
  action: string;
  /** What will happen, shown between the two taps. */
  warning: string;
  onConfirm: () => unknown;
}

/** A button for what cannot be undone, which takes a second tap in another place. */
export function Confirm({ action, warning, onConfirm }: Props): JSX.Element {
  const asking = useSignal(false);
  if (!asking.value) return <Button onPress={() => setTo(asking)(true)}>{action}</Button>;
  return (
    <div class="fields">
      <p class="warning" role="alert">
        {warning}
      </p>
      <div class="actions">
        <Button onPress={() => setTo(asking)(false)}>{text.status.cancel}</Button>
        <Button class="button danger" onPress={onConfirm}>
          {action}
        </Button>
      </div>
    </div>
  );
}
