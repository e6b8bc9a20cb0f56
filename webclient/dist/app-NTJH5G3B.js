import"./chunk-QF5DI3L4.js";import"./chunk-EEV2HLTK.js";
