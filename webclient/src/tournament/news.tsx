import type { JSX } from "preact";
import { at } from "../base";
import { follow, TOURNAMENT_PATH, tablePath } from "../router";
import { newsDismissed } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { setTo } from "../ui/set-to";
import { myEntry, myTable, tournament } from "./state";
import { dueAt } from "./usher";
import { invitationTo, winnersOf } from "./wording";

/** Tells those at an ordinary table that entries are open, that they are due, or who won. */
export function TournamentNews(): JSX.Element | null {
  const now = tournament.value;
  if (dueAt.value) return <p>{text.tournament.afterThisHand}</p>;
  const mine = now && myTable(now);
  if (mine && !mine.over)
    return (
      <p>
        {text.tournament.isOn}{" "}
        <a href={tablePath(mine.code)} onClick={follow}>
          {text.tournament.toMyTable}
        </a>
      </p>
    );
  const isNews = now?.status === "finished" || (now?.status === "entering" && !myEntry(now));
  if (!isNews || newsDismissed.value === now.status) return null;
  return (
    <p class="news">
      <span>
        {now.status === "finished" ? text.tournament.isOver({ names: winnersOf(now) }) : text.tournament.isOpen}
      </span>
      <a href={at(TOURNAMENT_PATH)} onClick={follow}>
        {invitationTo(now, false)}
      </a>
      <Button class="dismiss" label={text.tournament.dismiss} onPress={() => setTo(newsDismissed)(now.status)}>
        <Icon name="close" />
      </Button>
    </p>
  );
}
