import"./chunk-KZXE34YN.js";import"./chunk-EEV2HLTK.js";
