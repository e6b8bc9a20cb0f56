import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { Button } from "../ui/button";
import { Form, TextField } from "../ui/fields";
import type { WiFi } from "../wire.gen";
import { type Apply, host } from "./api";

export function WiFiPanel({ wifi, apply }: { wifi: WiFi | undefined; apply: Apply }): JSX.Element {
  const name = useSignal(wifi?.name ?? "");
  const password = useSignal(wifi?.password ?? "");
  const show = (): Promise<boolean> =>
    apply(host.setWiFi({ name: name.value, password: password.value }), name.value.trim() && text.night.host.wifiShown);
  return (
    <section>
      <h2>{text.night.host.wifi}</h2>
      <p>{text.night.host.wifiHint}</p>
      <Form class="fields" onSubmit={show}>
        <TextField label={text.night.host.wifiName} value={name} exact />
        <TextField label={text.night.host.wifiPassword} value={password} exact />
        <div class="actions">
          {wifi && <Button onPress={() => apply(host.setWiFi({ name: "" }))}>{text.night.host.wifiHide}</Button>}
          <button type="submit" class="button">
            {text.night.host.wifiShow}
          </button>
        </div>
      </Form>
    </section>
  );
}
