import assert from "node:assert/strict";
import { test } from "node:test";
import { codeInLink, fragmentOf, hostKeyIn, tableCodeIn, wholeNumberIn } from "../src/typed";

function reads(read, expected, forms) {
  assert.deepEqual(
    forms.map((form) => [form, read(form)]),
    forms.map((form) => [form, expected]),
  );
}

test("a number reads the same however a country writes it, and what is no whole number is not guessed", () => {
  const chips = (typed) => wholeNumberIn(typed, { k: 1000, chips: 1 });
  const grouped = ["1,000", "1.000", "1 000", "1\u202f000", "1'000", "1.000,00", "1,000.00"];
  reads(chips, 1000, [
    ...grouped,
    "１０００",
    "１，０００",
    "١٬٠٠٠",
    "१०००",
    " +1000. ",
    "1000 Chips",
    "1K",
    "\u200e1000",
  ]);
  reads(chips, 100_000, ["1,00,000", "100.000"]);
  reads(chips, 1100, ["1.1k", "1,1 k"]);
  reads(chips, -50, ["-50", "−50", "－５０", "- 50"]);
  reads(chips, undefined, [
    "",
    "lots",
    "1.5",
    "0.500",
    "1,000.000",
    "10 20",
    "1e3",
    "2 min",
    "9".repeat(20),
    "5 constructor",
  ]);
});

test("a table's code is found in what people type and paste", () => {
  const link = "http://192.168.1.20:2121/t/CF4K";
  reads(tableCodeIn, "CF4K", [
    " ＣＦ４Ｋ.",
    `${link}.`,
    `Come to (${link}), now!`,
    `${link}です`,
    link.toUpperCase(),
    link.replace("/t/", "/tv/"),
  ]);
  reads(tableCodeIn, "Code CF 4K", ["Code: CF-4K"]);
  reads(tableCodeIn, undefined, ["", " ?", "http://192.168.1.20:2121"]);
  reads(codeInLink, "CF4K", ["/t/cf4k/", "/t/CF4K.%20See%20you", "/t/%EF%BC%A3F4K%E3%80%82"]);
  reads(codeInLink, undefined, ["/me", "/t/"]);
});

test("a key or a link code is found alone or at the end of its link", () => {
  reads(fragmentOf, "CF4KX9", ["#cf4kx9.", "#CF4KX9%E3%80%82", "#CF4KX9%20is%20it"]);
  const key = "HAMF2ZQ7KD4TXE5WNB3YLC6PRV";
  reads(hostKeyIn, key, [
    `key ${key}.`,
    `http://party.test/host#${key.toLowerCase()}`,
    `Host key: ${key.replace(/.{4}/g, "$& ")}`,
  ]);
});
