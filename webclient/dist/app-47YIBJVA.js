import"./chunk-UQNIN77Q.js";import"./chunk-EEV2HLTK.js";
