import { after, before } from "node:test";
import { launch, Person } from "./browser.mjs";
import { NightGuest } from "./night-guest.mjs";
import { TcpProxy } from "./proxy.mjs";
import { Server } from "./server.mjs";

/** Gives a test file one browser, and each test a server and people that end with it. */
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());
  return async (t, program = "stacked", flags = []) => {
    const server = await new Server(program, flags).start();
    const people = [];
    const guests = [];
    let proxy;
    // One hook ends everything: a hook that fails skips the later ones, and what they left open would hang the run.
    t.after(() => {
      for (const guest of guests) guest.leave();
      return Promise.all(people.map((person) => person.leave())).finally(() =>
        Promise.all([proxy?.close(), server.close()]),
      );
    });
    const arrive = async (url, options) => {
      const person = await Person.arrive(browser, url, options);
      people.push(person);
      return person;
    };
    const joinNight = async (name, options) => {
      const guest = await NightGuest.arrive(server, name, options);
      guests.push(guest);
      return guest;
    };
    const startProxy = async () => {
      proxy = await TcpProxy.before(server);
      return proxy;
    };
    return { server, arrive, joinNight, startProxy };
  };
}
