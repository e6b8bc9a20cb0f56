import { text } from "../text";
import { toast } from "./toast";

/** Copies by selection, because navigator.clipboard does not exist on a plain HTTP page. */
export function copyLink(link: string): void {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: link, readOnly: true, className: "unseen" });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  // On an iPhone, select() alone may select nothing.
  field.setSelectionRange(0, link.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  toast(copied ? text.menu.copied : link);
}
