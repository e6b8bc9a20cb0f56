// The parts of a table that nobody needs before their first card. They load together, on demand.
export { CountSheet } from "../count/sheet";
export { FairMark } from "../fair/mark";
export { ChatSheet } from "./chat-sheet";
export { Help } from "./help";
export { Invite } from "./invite";
export { LookSheet } from "./look-sheet";
export { Menu } from "./menu";
export { OddsSheet } from "./pay-tables";
