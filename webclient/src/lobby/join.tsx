import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { findTable } from "../net/api";
import { text } from "../text";
import { tableCodeIn } from "../typed";
import { Form, TextField } from "../ui/fields";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { enter } from "./entering";

export function JoinSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const code = useSignal("");
  const join = async (): Promise<void> => {
    const typed = tableCodeIn(code.value);
    if (typed) await enter(() => findTable(typed), { sit: false });
    else toast(text.lobby.noCode);
  };
  useEffect(() => document.querySelector<HTMLElement>("dialog input")?.focus(), []);
  return (
    <Sheet title={text.lobby.join} onClose={onClose}>
      <Form class="inline" onSubmit={join}>
        <TextField label={text.lobby.code} value={code} code />
        <button type="submit" class="button primary">
          {text.lobby.enter}
        </button>
      </Form>
    </Sheet>
  );
}
