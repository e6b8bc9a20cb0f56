import"./chunk-IFXSOYBR.js";import"./chunk-EEV2HLTK.js";
