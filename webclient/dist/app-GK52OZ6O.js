import"./chunk-MHNIPBSC.js";import"./chunk-EEV2HLTK.js";
