import { visitorLook, visitorName } from "../settings";
import type { Command, Look, Refusal, State } from "../wire.gen";

export function forgetVisitor(): void {
  visitorName.write(undefined);
  visitorLook.write(undefined);
}

/** The player's name and look. The server keeps them only for those with a record, so the browser does until then. */
export class Identity {
  private visitor = false;

  constructor(private readonly send: (command: Command) => Promise<boolean>) {}

  async rename(name: string): Promise<boolean> {
    const taken = await this.send({ type: "rename", name });
    if (taken && this.visitor) visitorName.write(name);
    return taken;
  }

  async wear(look: Required<Look>): Promise<boolean> {
    const taken = await this.send({ type: "set_look", ...look });
    if (taken && this.visitor) visitorLook.write(look);
    return taken;
  }

  notice({ you, heat }: State, fresh: boolean): void {
    // Once there is a record it has both, and the host or an erasing may change them.
    if ((fresh || this.visitor) && !you.visitor) forgetVisitor();
    this.visitor = you.visitor ?? false;
    if (!fresh) return;
    const [name, look] = [visitorName.read(), visitorLook.read()];
    if (name && name !== you.name && !heat) void this.rename(name);
    if (look && (look.colour !== you.colour || look.emblem !== you.emblem)) void this.wear(look);
  }

  /** What was refused is dropped, or every return would be refused again. */
  refused({ code }: Refusal): void {
    if (code === "muted") visitorName.write(undefined);
    if (code === "bad_look") visitorLook.write(undefined);
  }
}
