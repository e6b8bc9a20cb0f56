import"./chunk-AGPTR7QY.js";import"./chunk-FSE2GAHS.js";
