import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { myRecord } from "../net/api";
import { makeLinkCode, makeRecoveryCode } from "../net/party";
import { takeFragment } from "../router";
import { text } from "../text";
import { Button } from "../ui/button";
import { Ask, CopyField } from "../ui/fields";
import { orToast, useLoaded } from "../ui/loaded";
import { Page } from "../ui/page";
import type { LinkCode } from "../wire.gen";
import { ClaimLink } from "./claim";
import { CodeToScan, inFours } from "./link-code";
import { redeem } from "./redeem";

export function LinkingPage(): JSX.Element {
  const scanned = useSignal("");
  const link = useSignal<LinkCode | undefined>(undefined);
  const recovery = useSignal<LinkCode | undefined>(undefined);
  const me = useLoaded(myRecord, "").value;
  const make = (into: typeof link, request: () => Promise<LinkCode>) => async (): Promise<void> => {
    into.value = (await orToast(request())) ?? into.value;
  };
  useEffect(() => {
    scanned.value = takeFragment();
  }, [scanned]);
  return (
    <Page title={text.linking.title}>
      <section>
        <h2>{text.linking.here}</h2>
        <p>{text.linking.hereHint}</p>
        {me && me.played > 0 && <p class="warning">{text.linking.replaces({ chips: me.balance })}</p>}
        <Ask
          key={scanned.value}
          label={text.linking.code}
          action={text.linking.use}
          initial={scanned.value}
          code
          onAnswer={(code) => redeem(code, "/me")}
        />
        <ClaimLink />
      </section>
      {me?.played === 0 && <p>{text.linking.playFirst}</p>}
      <section hidden={!me?.played}>
        <h2>{text.linking.there}</h2>
        <p>{text.linking.thereHint}</p>
        {link.value && <CodeToScan link={link.value} />}
        <Button onPress={make(link, makeLinkCode)}>{text.linking.makeCode}</Button>
      </section>
      <section hidden={!me?.played}>
        <h2>{text.linking.recovery}</h2>
        <p>{text.linking.recoveryHint}</p>
        {recovery.value && <CopyField label={text.linking.recovery} value={inFours(recovery.value.code)} />}
        <Button onPress={make(recovery, makeRecoveryCode)}>{text.linking.makeRecovery}</Button>
      </section>
    </Page>
  );
}
