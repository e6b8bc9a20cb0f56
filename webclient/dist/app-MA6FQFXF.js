import"./chunk-IJLGCYL3.js";import"./chunk-EEV2HLTK.js";
