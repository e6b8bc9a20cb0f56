// The pages that a guest does not need on the way to a first card. They load together, when one is first opened.
export { HostPage } from "./host/page";
export { PracticePage, ReplayPage } from "./study/pages";
export { RecordPage } from "./study/record";
export { TvParty } from "./tv/lobby";
export { TvTable } from "./tv/table";
