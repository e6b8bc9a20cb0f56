import type { JSX } from "preact";
import { LearnPage } from "../learn/page";
import { isStudyPath, LEARN_PATH, type Route, type StudyPath, TRAIN_PATH } from "../router";
import { PracticePage, ReplayPage } from "../study/pages";
import { RecordPage } from "../study/record";
import { TrainPage } from "../train/page";

const PAGES: Record<StudyPath, (query: string) => JSX.Element> = {
  "/replay": (query) => <ReplayPage key={query} query={query} />,
  "/practice": (query) => <PracticePage key={query} query={query} />,
  "/me": () => <RecordPage />,
  [TRAIN_PATH]: () => <TrainPage />,
  [LEARN_PATH]: () => <LearnPage />,
};

export function pageAt({ path, query }: Route): JSX.Element {
  return PAGES[isStudyPath(path) ? path : "/me"](query);
}
