import type { JSX } from "preact";
import { Button } from "../ui/button";
import { Emblem } from "../ui/look";
import type { Look } from "../wire.gen";

interface Props {
  name: string;
  /** A person has one. */
  look?: Look;
  detail: string;
  marks: (string | false | undefined)[];
  onOpen: () => void;
}

/** A line of a list that opens to show what can be done. */
export function Row({ name, look, detail, marks, onOpen }: Props): JSX.Element {
  return (
    <li>
      <Button class="list-row" onPress={onOpen}>
        <span>
          <b>
            {look && <Emblem of={look} />}
            <bdi>{name}</bdi>
          </b>{" "}
          <small>{detail}</small>
        </span>
        {marks.map(
          (mark) =>
            mark && (
              <span key={mark} class="mark">
                {" "}
                {mark}
              </span>
            ),
        )}
      </Button>
    </li>
  );
}
