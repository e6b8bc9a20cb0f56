import { type ComponentChildren, createContext, createPortal, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";
import { Button } from "./button";
import { Icon } from "./icon";
import { Toast } from "./toast";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** What the page under a sheet wants of the player. An urgent call closes a sheet that is already open. */
export const CallBeneath = createContext<{ words: ComponentChildren; urgent: boolean } | undefined>(undefined);

/** A panel that the player asked for. The game itself never opens one. */
export function Sheet({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.addEventListener("click", (event) => {
      if (event.target === element) element.close();
    });
  }, []);
  const call = useContext(CallBeneath);
  const urgent = call?.urgent ?? false;
  const wasUrgent = useRef(urgent);
  useLayoutEffect(() => {
    const typing = document.activeElement?.matches("input[type=text]");
    if (urgent && !wasUrgent.current && !typing) dialog.current?.close();
    wasUrgent.current = urgent;
  }, [urgent]);
  // It stands outside whatever opened it, so it takes on none of that one's styles or taps.
  return createPortal(
    <dialog ref={dialog} class="sheet" aria-labelledby="sheet-title" onClose={onClose}>
      <header>
        <h2 id="sheet-title">{title}</h2>
        <Button class="icon-button" label={text.close} onPress={() => dialog.current?.close()}>
          <Icon name="close" />
        </Button>
        {call && (
          <Button class="button primary call" onPress={() => dialog.current?.close()}>
            {call.words}
          </Button>
        )}
      </header>
      <div class="sheet-body">{children}</div>
      <Toast inSheet />
    </dialog>,
    document.body,
  );
}
