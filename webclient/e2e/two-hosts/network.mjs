// Two hosts joined by one cable, with no route out. Their namespaces lie inside others that a single process holds,
// so all of them, and all that runs in them, end with the test however it ends.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

const PACKAGES = {
  ip: "iproute2",
  unshare: "util-linux",
  nsenter: "util-linux",
  script: "bsdutils",
  zbarimg: "zbar-tools",
};
const IS_ROOT = process.getuid?.() === 0;
// Debian keeps ip off a user's PATH.
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

// A /run of their own holds the names, and hides the sockets of this machine's resolvers.
// With no IPv6 address to settle a second later, Chromium drops no request for a change of network.
const WIRING = `
mount -t tmpfs tmpfs /run
ip netns add laptop
ip netns add guest
ip link add eth0 netns laptop type veth peer name eth0 netns guest
for host in laptop guest; do
  ip -n $host link set eth0 addrgenmode none
  ip -n $host link set eth0 up
  ip -n $host link set lo up
done
echo ready
exec cat`;

export const quoted = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

class Host {
  constructor(name, holder) {
    const of = (kind) => `/proc/${holder}/ns/${kind}`;
    const user = IS_ROOT ? [] : [`--user=${of("user")}`, "--preserve-credentials"];
    this.name = name;
    this.entry = [...user, `--mount=${of("mnt")}`, `--pid=${of("pid_for_children")}`, "ip", "netns", "exec", name];
  }

  /** None of this machine's settings go with the program. */
  spawn(words, variables) {
    return spawn("nsenter", [...this.entry, ...words], { env: { PATH, ...variables } });
  }

  async run(...words) {
    return (await promisify(execFile)("nsenter", [...this.entry, ...words], { env: { PATH } })).stdout;
  }

  /** Takes the place of any address that it had. */
  async moveTo(address) {
    await this.run("sh", "-ec", `ip address flush dev eth0; ip address add ${address}/24 dev eth0`);
  }

  /** Starts a Chromium here, by way of a script that it writes in `folder`. */
  launchBrowser(folder, ...flags) {
    const executablePath = join(folder, `chromium-${this.name}`);
    const words = ["env", `PATH=${PATH}`, "nsenter", ...this.entry, process.env.CHROMIUM];
    writeFileSync(executablePath, `#!/bin/sh\nexec ${quoted(words)} "$@"\n`, { mode: 0o700 });
    return chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-gpu", ...flags] });
  }
}

function assertPrograms() {
  if (process.platform !== "linux") throw new Error("Two hosts need Linux, for its network namespaces.");
  const lacks = (program) => spawnSync("/bin/sh", ["-c", `command -v ${program}`], { env: { PATH } }).status !== 0;
  const missing = Object.keys(PACKAGES).filter(lacks);
  const packages = [...new Set(missing.map((program) => PACKAGES[program]))].join(" ");
  if (packages) throw new Error(`Two hosts need ${missing.join(", ")}. On Debian: sudo apt-get install ${packages}`);
}

export async function makeNetwork() {
  assertPrograms();
  const kinds = [...(IS_ROOT ? [] : ["--map-root-user"]), "--net", "--pid", "--mount-proc", "--kill-child"];
  const holder = spawn("unshare", [...kinds, "sh", "-ec", WIRING], { env: { PATH } });
  const [complaint, ended] = [text(holder.stderr), once(holder, "close")];
  const ready = await Promise.race([once(holder.stdout, "data").then(() => true), ended.then(() => false)]);
  if (!ready) throw new Error(`Two hosts need root, or a system that allows user namespaces.\n${await complaint}`);
  const close = () => {
    holder.stdin.end();
    return ended;
  };
  return { laptop: new Host("laptop", holder.pid), guest: new Host("guest", holder.pid), close };
}
