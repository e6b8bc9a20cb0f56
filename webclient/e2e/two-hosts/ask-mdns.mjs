// Runs on the second host: asks the mDNS group as a phone does, and prints the answers. Its arguments are the host's
// own address, a name and a type.
import { createSocket } from "node:dgram";
import { once } from "node:events";

const [GROUP, PORT] = ["224.0.0.251", 5353];
const TYPES = { 1: "A", 28: "AAAA", 47: "NSEC" };
const HEADER_BYTES = 12;
const [own, name, type] = process.argv.slice(2);

function question() {
  const labels = name.split(".").flatMap((label) => [label.length, ...Buffer.from(label)]);
  const number = Number(Object.keys(TYPES).find((key) => TYPES[key] === type));
  return Buffer.from([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, ...labels, 0, 0, number, 0, 1]);
}

/** Returns a name's labels, and where it ends. */
function nameAt(packet, at) {
  if (packet[at] === 0) return [[], at + 1];
  if (packet[at] >= 0xc0) return [nameAt(packet, packet.readUInt16BE(at) & 0x3fff)[0], at + 2];
  const next = at + 1 + packet[at];
  const [rest, end] = nameAt(packet, next);
  return [[packet.toString("ascii", at + 1, next), ...rest], end];
}

/** An NSEC's data is a name, a block's number and length, and then a bit for each type that exists. */
function typesListed(packet, start, end) {
  const bitmap = packet.subarray(nameAt(packet, start)[1] + 2, end);
  const bits = [...bitmap].flatMap((byte) => [...byte.toString(2).padStart(8, "0")]);
  return bits.flatMap((bit, number) => (bit === "1" ? [TYPES[number] ?? number] : [])).join(" ");
}

function* answersIn(packet) {
  for (let left = packet.readUInt16BE(6), at = HEADER_BYTES; left > 0; left--) {
    const [labels, fields] = nameAt(packet, at);
    const [kind, data] = [TYPES[packet.readUInt16BE(fields)], fields + 10];
    at = data + packet.readUInt16BE(fields + 8);
    const value = kind === "NSEC" ? typesListed(packet, data, at) : packet.subarray(data, at).join(".");
    yield `${labels.join(".")} ${kind} ${value}`;
  }
}

// Bound to the group, it hears no answer that is sent to this host alone.
const socket = createSocket("udp4").bind(PORT, GROUP);
await once(socket, "listening");
socket.addMembership(GROUP, own);
socket.setMulticastInterface(own);
socket.setMulticastLoopback(false);
socket.send(question(), PORT, GROUP);
const [packet] = await once(socket, "message", { signal: AbortSignal.timeout(10_000) });
process.stdout.write([...answersIn(packet)].join("\n"));
socket.close();
