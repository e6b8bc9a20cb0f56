// What a table needs once there is a night. It loads on demand.
export { Bar, Invitation, RebuyButton, SeatButtons } from "./at-table";
export { NightSheet } from "./sheet";
export { Watch } from "./watch";
