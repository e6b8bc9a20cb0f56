import"./chunk-7M6JRMJC.js";import"./chunk-EEV2HLTK.js";
