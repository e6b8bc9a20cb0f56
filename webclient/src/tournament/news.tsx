import type { JSX } from "preact";
import { at } from "../base";
import { follow, TOURNAMENT_PATH, tablePath } from "../router";
import { newsDismissed } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { setTo } from "../ui/fields";
import { Icon } from "../ui/icon";
import { myEntry, myTable, tournament } from "./state";
import { dueAt } from "./usher";

/** Tells those at an ordinary table that entries are open, that they are due, or who won. */
export function TournamentNews(): JSX.Element | null {
  const words = text.tournament;
  const now = tournament.value;
  if (dueAt.value) return <p>{words.afterThisHand}</p>;
  const mine = now && myTable(now);
  if (mine && !mine.over)
    return (
      <p>
        {words.isOn}{" "}
        <a href={tablePath(mine.code)} onClick={follow}>
          {words.toMyTable}
        </a>
      </p>
    );
  const isNews = now?.status === "finished" || (now?.status === "entering" && !myEntry(now));
  if (!isNews || newsDismissed.value === now.status) return null;
  return (
    <p class="news">
      <span>{now.status === "finished" ? words.isOver(now) : words.isOpen}</span>
      <a href={at(TOURNAMENT_PATH)} onClick={follow}>
        {words.invitation(now, false)}
      </a>
      <Button class="dismiss" label={words.dismiss} onPress={() => setTo(newsDismissed)(now.status)}>
        <Icon name="close" />
      </Button>
    </p>
  );
}
