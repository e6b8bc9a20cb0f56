import assert from "node:assert/strict";
import { test } from "node:test";
import { EarlyConnection } from "../src/net/early";
import { aState, aTable } from "./builders";
import { lookUps, Network } from "./network.mjs";
import { settle } from "./time.mjs";

async function setOut(t, { glimpse = aTable(), prepare } = {}) {
  const net = new Network(t);
  t.mock.method(performance, "now", () => Date.now());
  net.openSocket = net.openSocket.bind(net);
  net.findTable = t.mock.fn(lookUps.found);
  const early = new EarlyConnection(net, "CF4K", Promise.resolve(glimpse ?? undefined));
  prepare?.(net);
  await settle();
  return { net, early };
}

test("a socket that opened ahead says hello once, and a table that anyone may see is not asked for again", async (t) => {
  const { net } = await setOut(t, { prepare: (net) => net.socket.accept() });
  assert.deepEqual(
    [net.sockets.length, net.socket.sent, net.findTable.mock.callCount()],
    [1, [{ type: "hello", device: "my device" }], 0],
  );
});

test("a table behind a password is asked for with the device, and a socket that has closed is replaced", async (t) => {
  const { net } = await setOut(t, { glimpse: null, prepare: (net) => net.socket.drop() });
  net.socket.accept();
  assert.deepEqual([net.sockets.length, net.socket.sent.length, net.findTable.mock.callCount()], [2, 1, 1]);
});

test("the app hears all that came before it in order, with the clock as it stands by then", async (t) => {
  const { net, early } = await setOut(t);
  net.welcome({ round: 1, time_left_ms: 5000 });
  await net.pass(700);
  net.socket.say({ type: "chat", text: "Hello" });
  const heard = [];
  early.handOver({
    state: (state, fresh) => heard.push([state.round, state.time_left_ms, fresh]),
    chat: ({ text }) => heard.push(text),
  });
  net.socket.say(aState({ round: 2 }));
  assert.deepEqual(heard, [], "its maker does not have the connection yet");
  await settle();
  net.socket.say(aState({ round: 3, time_left_ms: 5000 }));
  assert.deepEqual(heard, [[1, 4300, true], "Hello", [2, undefined, false], [3, 5000, false]]);
});

test("a reconnection looks the table up afresh, on a new socket", async (t) => {
  const { net } = await setOut(t);
  net.welcome();
  net.socket.drop();
  await net.pass(250);
  assert.deepEqual([net.sockets.length, net.findTable.mock.callCount()], [2, 1]);
});
