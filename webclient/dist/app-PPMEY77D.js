import"./chunk-XQ7UMX4R.js";import"./chunk-EEV2HLTK.js";
