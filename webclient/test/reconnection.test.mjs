import assert from "node:assert/strict";
import { test } from "node:test";
import { aState, ME } from "./builders";
import { answerTo, lookUps, Network } from "./network.mjs";

const pings = (socket) => socket.sent.filter(({ type }) => type === "ping").length;

/** Drops so many sockets in a row, and gives how long the connection waited after each. */
async function backOffs(net, count) {
  const waits = [];
  while (waits.length < count) {
    const [dropped, at] = [net.socket, Date.now()];
    dropped.drop();
    while (net.socket === dropped && Date.now() < at + 5000) await net.pass(1);
    waits.push(Date.now() - at);
  }
  return waits;
}

test("a dropped socket is reported, reopened, and its first state marked as fresh", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.drop();
  assert.equal(connection.status.value, "lost");
  await net.pass(250);
  net.welcome({ round: 3 });
  assert.deepEqual([connection.status.value, net.states.at(-1)], ["open", { round: 3, fresh: true }]);
});

test("the back-off doubles up to two seconds, and starts again after a success", async (t) => {
  const net = new Network(t);
  await net.join();
  net.findTable = lookUps.failing;
  assert.deepEqual(await backOffs(net, 6), [250, 250, 500, 1000, 2000, 2000]);
  net.welcome();
  assert.deepEqual(await backOffs(net, 3), [250, 250, 500]);
});

test("chance takes up to half off a back-off, so that a party does not return all at once", async (t) => {
  const net = new Network(t);
  await net.join();
  net.random = 0;
  assert.deepEqual(await backOffs(net, 3), [125, 125, 250]);
});

test("a first visit waits for a server that is down", async (t) => {
  const net = new Network(t);
  net.findTable = lookUps.failing;
  const connection = await net.dial();
  await net.pass(6000);
  assert.deepEqual([connection.status.value, net.sockets], ["lost", []]);
  net.findTable = lookUps.found;
  await net.pass(2000);
  net.welcome();
  assert.equal(connection.status.value, "open");
});

test("a first look-up that hangs is given up, and its late answer opens no second socket", async (t) => {
  const net = new Network(t);
  let answer;
  net.findTable = () => new Promise((resolve) => (answer = resolve));
  const connection = await net.dial();
  net.findTable = lookUps.found;
  await net.pass(9250);
  net.welcome();
  answer(lookUps.found());
  await net.pass(0);
  assert.deepEqual([connection.status.value, net.sockets.length], ["open", 1]);
});

test("a returning player does not wait for the look-up, nor mind that it fails later", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  let answer;
  net.findTable = () => new Promise((resolve) => (answer = resolve));
  net.socket.drop();
  await net.pass(250);
  net.welcome();
  answer(lookUps.failing());
  await net.pass(0);
  assert.deepEqual([connection.status.value, net.sockets.length], ["open", 2]);
});

test("a socket that is quiet for five seconds is pinged, and kept if it answers", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  await net.pass(4999);
  net.socket.say(aState());
  await net.pass(4999);
  assert.equal(pings(net.socket), 0);
  await net.pass(4000);
  assert.equal(pings(net.socket), 1);
  net.socket.say({ type: "pong" });
  await net.pass(5000);
  assert.deepEqual([pings(net.socket), connection.status.value, net.sockets.length], [2, "open", 1]);
});

const seated = (fields) => ({ seats: [{ seat: 0, player: ME, name: "Me", bet: 0, hands: [], ...fields }] });

/** How long a socket that says nothing more is believed in. */
async function patienceOf(net, connection) {
  const since = Date.now();
  while (connection.status.value === "open") await net.pass(1);
  return Date.now() - since;
}

for (const [who, state, hidden, ms] of [
  ["a seated player", seated(), false, 3900],
  ["a watcher", {}, false, 9000],
  ["a player who sits out", seated({ sitting_out: true }), false, 9000],
  ["a player who has stepped aside", seated({ aside: true }), false, 9000],
  ["a hidden page", seated(), true, 9000],
]) {
  test(`${who} finds a dead socket in ${ms} ms`, async (t) => {
    const net = new Network(t);
    const connection = await net.join();
    net.document.hidden = hidden;
    net.socket.say(aState(state));
    assert.equal(await patienceOf(net, connection), ms);
  });
}

test("taps on a dead socket do not put off finding it", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.say(aState(seated()));
  for (const pause of [900, 2000]) {
    await net.pass(pause);
    connection.send({ type: "deal", round: 1 });
  }
  assert.equal(await patienceOf(net, connection), 1000);
});

test("a seated player's socket outlasts stalls of two seconds, with 300 ms each way", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  net.socket.say(aState(seated()));
  for (const stall of [1, 2, 3]) {
    await net.pass(1000 + 300 + 2000 + 300);
    assert.equal(pings(net.socket), stall);
    net.socket.say({ type: "pong" });
  }
  assert.deepEqual([connection.status.value, net.sockets.length], ["open", 1]);
});

test("a command finds a dead socket within four seconds, and nothing that it says later counts", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  const dead = net.socket;
  const sent = connection.send({ type: "deal", round: 1 });
  await net.pass(3899);
  assert.deepEqual([connection.status.value, await answerTo(sent)], ["open", "unanswered"]);
  await net.pass(1);
  assert.deepEqual([connection.status.value, await answerTo(sent), dead.closed], ["lost", false, true]);
  await net.pass(250);
  net.welcome({ round: 2 });
  dead.say(aState({ round: 1 }));
  dead.drop();
  assert.deepEqual([connection.status.value, net.states.at(-1).round, net.socket.closed], ["open", 2, false]);
});

test("focus alone does not hurry a socket that may only be stalled", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  await net.wake("focus");
  assert.equal(await patienceOf(net, connection), 9000);
});

for (const event of ["visibilitychange", "online", "pageshow"]) {
  test(`on ${event}, the socket has one second to show that it is alive`, async (t) => {
    const net = new Network(t);
    const connection = await net.join();
    await net.wake(event);
    await net.pass(999);
    assert.deepEqual([pings(net.socket), connection.status.value], [1, "open"]);
    await net.pass(1);
    assert.equal(connection.status.value, "lost");
  });
}

test("a socket that answers on waking is kept, with its command in flight", async (t) => {
  const net = new Network(t);
  const connection = await net.join();
  const sent = connection.send({ type: "deal", round: 1 });
  await net.wake();
  net.socket.say({ type: "pong" });
  await net.pass(2000);
  net.socket.say(aState({ you: { ack: 1 } }));
  assert.deepEqual([await answerTo(sent), net.sockets.length], [true, 1]);
});

test("hiding the page is no waking", async (t) => {
  const net = new Network(t);
  await net.join();
  net.document.hidden = true;
  await net.wake();
  assert.equal(pings(net.socket), 0);
});

test("waking cuts a long back-off short, and several wakings leave one socket", async (t) => {
  const net = new Network(t);
  await net.join();
  net.findTable = lookUps.failing;
  await backOffs(net, 4);
  net.socket.drop();
  await net.wake("online");
  await net.wake("focus");
  assert.deepEqual(
    net.sockets.filter((socket) => !socket.closed),
    [net.socket],
  );
  assert.deepEqual(await backOffs(net, 2), [250, 500]);
});

test("waking leaves a socket that is on its way alone", async (t) => {
  const net = new Network(t);
  await net.dial();
  await net.wake("focus");
  assert.deepEqual([net.sockets.length, net.socket.closed], [1, false]);
});

test("sockets that fail for five seconds while the server answers are blocked, until one opens", async (t) => {
  const net = new Network(t);
  const connection = await net.dial();
  await backOffs(net, 4);
  assert.equal(connection.status.value, "connecting");
  await backOffs(net, 2);
  assert.equal(connection.status.value, "blocked");
  net.welcome();
  net.socket.drop();
  assert.equal(connection.status.value, "lost");
});

test("a socket that stalls is blocked too, is given up, and is tried again on waking", async (t) => {
  const net = new Network(t);
  const connection = await net.dial();
  await net.pass(5000);
  assert.equal(connection.status.value, "blocked");
  await net.pass(4250);
  assert.deepEqual([net.sockets[0].closed, net.sockets.length], [true, 2]);
  await net.wake("online");
  assert.equal(net.sockets.length, 3);
});

test("a server that stops answering altogether is lost, not blocked", async (t) => {
  const net = new Network(t);
  const connection = await net.dial();
  const statuses = [];
  connection.status.subscribe((status) => statuses.push(status));
  net.findTable = lookUps.failing;
  await backOffs(net, 6);
  assert.deepEqual(statuses, ["connecting", "lost"]);
});

test("a server that says it is full is not blamed on the network, and is tried until there is room", async (t) => {
  const net = new Network(t);
  net.findParty = async () => ({ full: true });
  const connection = await net.dial();
  await backOffs(net, 7);
  assert.equal(connection.status.value, "full");
  net.welcome();
  assert.equal(connection.status.value, "open");
});
