import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals";
import { barred } from "../src/net/http";
import { aState } from "./builders";
import { answerTo, lookUps, Network } from "./network.mjs";

const HELLO = { type: "hello", device: "my device" };
const SIT = { type: "sit", seat: 2 };
const HIT = { type: "move", decision: 7, move: "hit" };

test("a player says hello at the table's own code, and is connected once a state comes", async (t) => {
  const net = new Network(t);
  const connection = await net.dial();
  net.socket.accept();
  assert.deepEqual([net.socket.code, net.socket.sent, connection.status.value], ["CF4K", [HELLO], "connecting"]);
  net.socket.say(aState());
  net.socket.say(aState({ round: 2 }));
  assert.equal(connection.status.value, "open");
  assert.deepEqual(net.states, [
    { round: 1, fresh: true },
    { round: 2, fresh: false },
  ]);
});

test("a big screen watches, and shows its device only while there is a password", async (t) => {
  const net = new Network(t);
  await net.join({ bigScreen: true });
  assert.deepEqual(net.socket.sent, [{ type: "watch" }]);
  net.findParty = async () => ({ has_password: true });
  net.socket.drop();
  await net.pass(250);
  net.welcome();
  assert.deepEqual(net.socket.sent, [{ type: "watch", device: "my device" }]);
});

test("chat and a table's new name get through, and a message of an unknown type is skipped", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.say({ type: "fireworks" });
  net.socket.say({ type: "chat", text: "Good luck" });
  assert.deepEqual([net.lines, net.refusals, net.states.length], [["Good luck"], [], 1]);
  net.socket.say(aState({ table_name: "Attic" }));
  assert.equal(connection.table.value.name, "Attic");
});

test("a reaction gets through, and one too many fails without a word", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.say({ type: "reaction", reaction: "clap" });
  const sent = connection.send({ type: "react", reaction: "wow" });
  net.socket.say({ type: "error", id: 1, code: "too_fast", key: "reaction.too_fast" });
  assert.deepEqual([await sent, net.lines, net.refusals], [false, ["clap"], []]);
});

test("an ack answers its command and all before it, and none after", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  const sent = [SIT, SIT, HIT].map((command) => connection.send(command));
  assert.deepEqual(net.socket.sent, [HELLO, { ...SIT, id: 1 }, { ...SIT, id: 2 }, { ...HIT, id: 3 }]);
  net.socket.say(aState());
  assert.equal(await answerTo(sent[0]), "unanswered");
  net.socket.say(aState({ you: { ack: 2 } }));
  assert.deepEqual(await Promise.all(sent.map(answerTo)), [true, true, "unanswered"]);
});

test("a refusal fails its own command alone, though a later ack passes it", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  const sent = [SIT, SIT, HIT].map((command) => connection.send(command));
  net.socket.refuse("seat_taken", 2);
  net.socket.refuse("too_fast");
  net.socket.say(aState({ you: { ack: 3 } }));
  assert.deepEqual(await Promise.all(sent.map(answerTo)), [true, false, true]);
  assert.deepEqual([net.refusals, net.socket.closed], [["seat_taken", "too_fast"], false]);
});

test("a command in flight when the socket drops fails, and is never played again", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  const inFlight = connection.send(HIT);
  net.socket.drop();
  assert.equal(await answerTo(inFlight), false);
  await net.pass(250);
  net.welcome();
  assert.deepEqual([net.sockets.length, net.socket.sent], [2, [HELLO]]);

  const next = connection.send(SIT);
  net.socket.say(aState({ you: { ack: net.socket.sent.at(-1).id } }));
  assert.equal(await answerTo(next), true);
});

test("a command before a socket's first state fails, and is not kept for later", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.drop();
  assert.equal(await answerTo(connection.send(HIT)), false);
  await net.pass(250);
  net.socket.accept();
  assert.equal(await answerTo(connection.send(HIT)), false);
  net.socket.say(aState());
  assert.deepEqual(net.socket.sent, [HELLO]);
});

test("nothing is written to a socket that is closing, and its close fails the command", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.close();
  const sent = connection.send(HIT);
  await net.wake();
  net.socket.drop();
  assert.deepEqual([await answerTo(sent), net.socket.sent], [false, [HELLO]]);
});

test("the page reloads for a new version of the server, and not for a restart", async (t) => {
  const net = new Network(t);
  await net.join();
  for (const [version, reloads] of [
    ["1", 0],
    ["2", 1],
  ]) {
    net.socket.drop();
    await net.pass(250);
    net.welcome({ version });
    net.socket.say(aState({ version }));
    assert.equal(net.reloads, reloads);
  }
});

test("an upgrade between two tables reloads the page too", async (t) => {
  const net = new Network(t);
  (await net.join()).close();
  await net.dial();
  net.welcome({ version: "2" });
  assert.equal(net.reloads, 1);
});

for (const [code, status] of Object.entries({ kicked: "kicked", unknown_table: "no_table" })) {
  test(`${code} ends the visit for good, and fails what was in flight`, async (t) => {
    const net = new Network(t);
    const connection = await net.join();
    const sent = connection.send(HIT);
    net.socket.refuse(code);
    assert.deepEqual([await answerTo(sent), net.socket.closed, net.refusals], [false, true, []]);
    net.socket.drop();
    await net.wake();
    await net.pass(10_000);
    assert.deepEqual([connection.status.value, net.sockets.length], [status, 1]);
  });
}

test("a table that does not exist is never dialled", async (t) => {
  const net = new Network(t);
  net.findTable = lookUps.missing;
  const connection = await net.dial();
  await net.pass(10_000);
  assert.deepEqual([connection.status.value, net.sockets], ["no_table", []]);
});

test("a table that closed while the player was cut off ends the visit", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.findTable = lookUps.missing;
  net.socket.drop();
  await net.pass(10_000);
  assert.equal(connection.status.value, "no_table");
  assert.ok(net.sockets.every((socket) => socket.closed));
});

test("a refused hello is explained and tried again", async (t) => {
  const net = new Network(t);
  const connection = await net.dial();
  net.socket.accept();
  net.socket.refuse("too_many_sockets");
  assert.deepEqual([net.refusals, net.socket.closed], [["too_many_sockets"], true]);
  assert.equal(connection.status.value, "connecting");
  await net.pass(250);
  net.welcome();
  assert.equal(connection.status.value, "open");
});

async function assertStaysClosed(net) {
  const dialled = net.sockets.length;
  await net.wake();
  await net.wake("online");
  await net.pass(20_000);
  assert.equal(net.sockets.length, dialled, "it dialled again");
  assert.ok(net.sockets.every((socket) => socket.closed));
}

test("closing fails what is in flight, and nothing opens the connection again", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  const sent = connection.send(HIT);
  connection.close();
  assert.equal(await answerTo(sent), false);
  await assertStaysClosed(net);
});

test("closing during the look-up opens no socket", async (t) => {
  const net = new Network(t);
  let answer;
  net.findTable = () => new Promise((resolve) => (answer = resolve));
  (await net.dial()).close();
  answer(lookUps.found());
  await net.pass(10_000);
  assert.deepEqual(net.sockets, []);
});

test("closing during a back-off opens no socket", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.drop();
  connection.close();
  await assertStaysClosed(net);
});

for (const code of ["banned", "password_needed"]) {
  for (const when of ["at hello", "in play"]) {
    test(`${code} ${when} bars the page, and the connection that it then closes stays closed`, async (t) => {
      const net = new Network(t);
      const connection = await net.dial();
      t.after(effect(() => void (barred.value && connection.close())));
      net.socket.accept();
      if (when === "in play") net.socket.say(aState());
      net.socket.refuse(code);
      assert.equal(barred.value, code);
      await assertStaysClosed(net);
    });
  }
}

test("a connection stays closed when a state makes the page leave the table", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.listener.state = () => connection.close();
  net.socket.say(aState());
  await assertStaysClosed(net);
});

test("a command after closing fails at once", async (t) => {
  const connection = await new Network(t).join();
  connection.close();
  assert.equal(await answerTo(connection.send(HIT)), false);
});
