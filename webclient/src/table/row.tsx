// A seat as a compact row, for where the arc does not fit.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { seatName } from "../text/names";
import { classes } from "../ui/classes";
import { useSteady } from "../ui/steady";
import { type HandProps, Hands, handsOf, isLong, verdictOf } from "./hand";
import { type Person, personIn, TheirName } from "./names";
import { Note, type NoteProps, noteOf } from "./note";
import { useLagging } from "./piecemeal";
import { SeatPicker, type SeatProps, seatClasses } from "./seat";
import { Stake, type StakeProps, stakeOf } from "./stake";

interface RowProps {
  seatClass: string;
  person: Person;
  stake: StakeProps;
  hands?: HandProps[];
  note: NoteProps;
  children?: ComponentChildren;
}

function rowOf(props: SeatProps, person: Person): RowProps {
  return { seatClass: seatClasses(props), person, stake: stakeOf(props), hands: handsOf(props), note: noteOf(props) };
}

/** Whether a row has more in it than a short hand and its total. */
function isFull({ note, hands = [] }: RowProps): boolean {
  return note.deciding || hands.length > 1 || hands.some(({ hand }) => isLong(hand) || verdictOf(hand));
}

function Row(row: RowProps): JSX.Element {
  const { seatClass, person, stake, hands, note, children } = row;
  const withHit = stake.sideBets.some(({ hit }) => hit);
  return (
    <div class={classes("row", seatClass, isFull(row) && "full", withHit && "with-hit")}>
      <TheirName {...person} />
      <Stake {...stake} />
      {hands && <Hands hands={hands} />}
      {children}
      <Note {...note} />
    </div>
  );
}

export function MyRow(props: SeatProps): JSX.Element {
  return (
    <Row {...rowOf(props, { name: seatName(props.seat.seat) })}>
      <SeatPicker {...props} />
    </Row>
  );
}

/** Most of a full table is these. Each is drawn only when it has changed, and after what is the player's own. */
export function TheirRow(props: SeatProps): JSX.Element {
  const row = useLagging(useSteady(rowOf(props, personIn(props.seat))));
  return useMemo(() => <Row {...row} />, [row]);
}
