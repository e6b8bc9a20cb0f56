import type { JSX } from "preact";
import { at } from "../base";
import { route } from "../router";
import { text } from "../text";
import { language } from "../text/language";
import { LanguageSwitch } from "../text/switch";

/** For a browser that can show the big screen and nothing else. It is often a TV, at the party's plain address. */
export function CannotPlay(): JSX.Element {
  const { table } = route.value;
  return (
    <main class="doorway">
      <h1>{text.app}</h1>
      <p>{text.tooOld.forPlaying}</p>
      <a class="button primary" href={`${at(table ? `/tv/${table}` : "/tv")}?lang=${language.value.tag}`}>
        {text.tooOld.stillTv}
      </a>
      <LanguageSwitch />
    </main>
  );
}
