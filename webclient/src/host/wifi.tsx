import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text/later";
import { Button } from "../ui/button";
import { Form, TextField } from "../ui/fields";
import type { WiFi } from "../wire.gen";
import { type Apply, host } from "./api";

export function WiFiPanel({ wifi, apply }: { wifi: WiFi | undefined; apply: Apply }): JSX.Element {
  const words = text.night.host;
  const name = useSignal(wifi?.name ?? "");
  const password = useSignal(wifi?.password ?? "");
  const show = (): Promise<boolean> =>
    apply(host.setWiFi({ name: name.value, password: password.value }), name.value.trim() && words.wifiShown);
  return (
    <section>
      <h2>{words.wifi}</h2>
      <p>{words.wifiHint}</p>
      <Form class="fields" onSubmit={show}>
        <TextField label={words.wifiName} value={name} exact />
        <TextField label={words.wifiPassword} value={password} exact />
        <div class="actions">
          {wifi && <Button onPress={() => apply(host.setWiFi({ name: "" }))}>{words.wifiHide}</Button>}
          <button type="submit" class="button">
            {words.wifiShow}
          </button>
        </div>
      </Form>
    </section>
  );
}
