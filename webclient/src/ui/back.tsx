import type { JSX } from "preact";
import { follow, wayBack } from "../router";
import { Icon } from "./icon";
import { KEYS } from "./keys";

/** The arrow at the head of every page. */
export function Back(): JSX.Element {
  const { href, label } = wayBack();
  return (
    <a class="icon-button" href={href} aria-label={label} aria-keyshortcuts={KEYS.lobby.join(" ")} onClick={follow}>
      <Icon name="back" />
    </a>
  );
}
