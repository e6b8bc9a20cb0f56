import"./chunk-CXGEB22P.js";import"./chunk-EEV2HLTK.js";
