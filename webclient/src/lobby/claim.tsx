import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { tabMemory } from "../memory";
import { makeClaim, myClaim, withdrawClaim } from "../net/party";
import { text } from "../text";
import { Button } from "../ui/button";
import { Ask } from "../ui/fields";
import { orToast, usePolled } from "../ui/loaded";
import { Sheet } from "../ui/sheet";
import type { Claim } from "../wire.gen";
import { madeUpNamesLike } from "./made-up";
import { redeem } from "./redeem";

/** Keeps the sheet open through a reload, since the host may answer meanwhile. */
const asking = tabMemory<boolean>("claim");

/** "I have played here before", for a browser that has lost its ID. */
export function ClaimLink(): JSX.Element {
  const open = useSignal(asking.read() ?? false);
  const show = (shown: boolean): void => {
    open.value = shown;
    asking.write(shown || undefined);
    // Nobody would pick up the host's answer. If this does not arrive, the claim ends by itself.
    if (!shown) withdrawClaim().catch(() => undefined);
  };
  return (
    <>
      <Button class="link" onPress={() => show(true)}>
        {text.claim.title}
      </Button>
      {open.value && <ClaimSheet onClose={() => show(false)} />}
    </>
  );
}

async function claimAs(typed: string): Promise<Claim> {
  const wholeName = (await madeUpNamesLike(typed)).find((english) => english.includes(" "));
  return makeClaim(wholeName ?? typed);
}

function ClaimSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { value: claim, replace } = usePolled(myClaim);
  const send = async (request: Promise<Claim>): Promise<void> => {
    const answer = await orToast(request);
    if (answer) replace(answer);
  };
  useEffect(() => {
    if (!claim?.code) return;
    asking.write(undefined);
    // A code that is refused is of no more use, so the claim ends and the guest can ask again.
    void redeem(claim.code, "/").then((done) => (done ? undefined : send(withdrawClaim())));
  }, [claim?.code]);
  return (
    <Sheet title={text.claim.title} onClose={onClose}>
      {claim?.check && !claim.declined ? (
        <>
          <p class="scan" role="status">
            <b translate={false}>{claim.check}</b> {text.claim.waiting}
          </p>
          <Button onPress={() => send(withdrawClaim())}>{text.claim.cancel}</Button>
        </>
      ) : (
        <>
          <p role="status">{claim?.declined ? text.claim.declined : text.claim.hint}</p>
          <Ask label={text.claim.name} action={text.claim.ask} primary onAnswer={(name) => send(claimAs(name))} />
        </>
      )}
    </Sheet>
  );
}
