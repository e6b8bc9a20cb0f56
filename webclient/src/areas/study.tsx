import type { JSX } from "preact";
import { LearnPage } from "../learn/page";
import { LEARN_PATH, type Route, TRAIN_PATH } from "../router";
import { PracticePage, ReplayPage } from "../study/pages";
import { RecordPage } from "../study/record";
import { TrainPage } from "../train/page";

export function pageAt({ path, query }: Route): JSX.Element {
  if (path === "/replay") return <ReplayPage key={query} query={query} />;
  if (path === "/practice") return <PracticePage key={query} query={query} />;
  if (path === TRAIN_PATH) return <TrainPage />;
  return path === LEARN_PATH ? <LearnPage /> : <RecordPage />;
}
