import { text as first } from "..";
import { fair } from "./fair";
import { house, newTable, presets } from "./forms";
import { chart, help } from "./help";
import { host, tournamentHost } from "./host";
import { nightHost } from "./host-night";
import { lesson } from "./lesson";
import { claim, night, podium } from "./night";
import { record, seedForm } from "./record";
import { count, train } from "./train";

/** All the words, for the parts that load on demand. Those added here are no part of a table's first load. */
export const text = {
  ...first,
  chart,
  house,
  newTable,
  seedForm,
  claim,
  podium,
  presets,
  train,
  count,
  fair: { ...first.fair, ...fair },
  lesson: { ...first.lesson, ...lesson },
  night: { ...first.night, ...night, host: nightHost },
  help: { ...first.help, ...help },
  host: { ...first.host, ...host },
  record: { ...first.record, ...record },
  tournament: { ...first.tournament, host: tournamentHost },
};
