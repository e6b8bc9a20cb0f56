import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findParty } from "./net/party";
import { Waiting } from "./study/waiting";
import { text } from "./text";
import { orToast } from "./ui/loaded";

type Pages = typeof import("./later-pages");

const pages = signal<Pages | undefined>(undefined);

/**
 * A browser remembers a script that failed, and an upgraded server has other scripts, so only a reload helps.
 * That waits for the server to answer, since it would otherwise lose the page.
 */
async function reload(): Promise<void> {
  if (await orToast(findParty())) location.reload();
}

/** Shows one of the pages that load on demand. */
export function Later({ page }: { page: (pages: Pages) => JSX.Element }): JSX.Element {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    import("./later-pages").then(
      (loaded) => {
        pages.value = loaded;
      },
      () => setFailed(true),
    );
  }, []);
  if (pages.value) return page(pages.value);
  return <Waiting title={text.app} trouble={failed ? text.pageMissing : undefined} retry={reload} />;
}
