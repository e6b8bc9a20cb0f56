import type { JSX } from "preact";
import { TheirName } from "../table/names";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import type { ClaimedRecord, HostClaim } from "../wire.gen";
import { type Apply, host } from "./api";

function summaryOf({ rounds, balance: chips, last_visit: last }: ClaimedRecord): string {
  const lastHere = last && text.night.host.lastHere({ date: format.date(last, { dateStyle: "medium" }) });
  return format.facts(text.night.host.record({ rounds, chips }), lastHere);
}

/** Those who say that they have played here before, each with the records that go by that name. */
export function Claims({ claims, apply }: { claims: HostClaim[]; apply: Apply }): JSX.Element {
  return (
    <section class="claims">
      <h2>{text.night.host.claims}</h2>
      <p role="status">{text.night.host.claimHint}</p>
      {claims.map(({ player, name, check, records }) => (
        <article key={check}>
          <h3>
            <bdi translate={false}>
              {nameOf(records.find((record) => record.name === name) ?? { name, unnamed: true })}
            </bdi>{" "}
            <code translate={false}>{check}</code>
          </h3>
          {records.length === 0 && <p>{text.night.host.noRecord}</p>}
          {records.map((record) => (
            <div key={record.player} class="inline">
              <p>
                <TheirName {...record} /> <small>{summaryOf(record)}</small>
              </p>
              <Button
                class="button primary"
                label={text.night.host.approveFor({ name: nameOf(record), record: summaryOf(record) })}
                onPress={() => apply(host.approveClaim(player, record.player), text.night.host.approved)}
              >
                {text.night.host.approve}
              </Button>
            </div>
          ))}
          <Button subject={check} onPress={() => apply(host.declineClaim(player))}>
            {text.night.host.decline}
          </Button>
        </article>
      ))}
    </section>
  );
}
