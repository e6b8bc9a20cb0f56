import { visitorName } from "../settings";
import type { Command, Refusal, State } from "../wire.gen";

/** What the player is called at a table. The server keeps that only for those with a record, so the browser does until then. */
export class Identity {
  private visitor = false;

  constructor(private readonly send: (command: Command) => Promise<boolean>) {}

  async rename(name: string): Promise<boolean> {
    const taken = await this.send({ type: "rename", name });
    if (taken && this.visitor) visitorName.write(name);
    return taken;
  }

  notice({ you, heat }: State, fresh: boolean): void {
    // Once there is a record it has the name, and the host or an erasing may change that.
    if ((fresh || this.visitor) && !you.visitor) visitorName.write(undefined);
    this.visitor = you.visitor ?? false;
    const name = fresh && visitorName.read();
    if (name && name !== you.name && !heat) void this.rename(name);
  }

  refused({ code }: Refusal): void {
    if (code === "muted") visitorName.write(undefined); // Or every return would be refused again.
  }
}
