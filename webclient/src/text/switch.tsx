import type { JSX } from "preact";
import { classes } from "../ui/classes";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { text } from ".";
import { chooseLanguage, language } from "./language";

/** Its globe and the languages' own names serve someone who cannot read the page. */
export function LanguageSwitch({ corner }: { corner?: boolean }): JSX.Element {
  const choose = (select: HTMLSelectElement): Promise<void> =>
    chooseLanguage(select.value).catch(() => {
      select.value = language.value.tag;
      toast(text.language.notLoaded);
    });
  return (
    <label class={classes("field language", corner && "corner")}>
      <Icon name="globe" />
      <select
        aria-label={text.language.title}
        value={language.value.tag}
        onChange={(event) => choose(event.currentTarget)}
      >
        {LANGUAGES.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
