import"./chunk-GEXK5J7E.js";import"./chunk-EEV2HLTK.js";
