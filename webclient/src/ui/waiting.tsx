import type { JSX } from "preact";
import { follow, wayBack } from "../router";
import { text } from "../text";
import { LanguageSwitch } from "../text/switch";
import { Button } from "./button";

interface Props {
  title: string;
  /** Why there is nothing to show. Without it, the answer is still on its way. */
  trouble?: string;
  /** Left out where asking again cannot help. */
  retry?: () => void;
}

/** Stands in for a replay or a practice hand that has not come, with the ways on from there. */
export function Waiting({ title, trouble, retry }: Props): JSX.Element {
  const back = wayBack();
  return (
    <main class="doorway">
      <h1>{title}</h1>
      <p role="status">{trouble}</p>
      {trouble && retry && (
        <Button class="button primary" onPress={retry}>
          {text.retry}
        </Button>
      )}
      {trouble && back.href !== location.pathname && (
        <a class="button" href={back.href} onClick={follow}>
          {back.label}
        </a>
      )}
      <LanguageSwitch corner />
    </main>
  );
}
