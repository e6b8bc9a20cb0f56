import type { JSX } from "preact";
import { TheirName } from "../table/names";
import { text } from "../text/later";
import { Button } from "../ui/button";
import type { HostClaim } from "../wire.gen";
import { type Apply, host } from "./api";

/** Those who say that they have played here before, each with the records that go by that name. */
export function Claims({ claims, apply }: { claims: HostClaim[]; apply: Apply }): JSX.Element {
  const words = text.night.host;
  return (
    <section class="claims">
      <h2>{words.claims}</h2>
      <p role="status">{words.claimHint}</p>
      {claims.map(({ player, name, check, records }) => (
        <article key={check}>
          <h3>
            <bdi translate={false}>{name}</bdi> <code translate={false}>{check}</code>
          </h3>
          {records.length === 0 && <p>{words.noRecord}</p>}
          {records.map((record) => (
            <div key={record.player} class="inline">
              <p>
                <TheirName {...record} /> <small>{words.record(record)}</small>
              </p>
              <Button
                class="button primary"
                label={words.approveFor(record.name, words.record(record))}
                onPress={() => apply(host.approveClaim(player, record.player), words.approved)}
              >
                {words.approve}
              </Button>
            </div>
          ))}
          <Button subject={check} onPress={() => apply(host.declineClaim(player))}>
            {words.decline}
          </Button>
        </article>
      ))}
    </section>
  );
}
