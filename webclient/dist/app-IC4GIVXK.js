import"./chunk-POU2WRUA.js";import"./chunk-EEV2HLTK.js";
