import type { ComponentChildren, JSX } from "preact";
import { text } from "../text";
import { Button } from "./button";

interface Props {
  trouble: string | undefined;
  retry: () => void;
  /** What to say while all is well. */
  children?: ComponentChildren;
}

/** The status of something that is being loaded, with a way to ask again once that has failed. */
export function Pending({ trouble, retry, children }: Props): JSX.Element {
  return (
    <>
      <p role="status">{trouble ?? children}</p>
      {trouble && <Button onPress={retry}>{text.retry}</Button>}
    </>
  );
}
