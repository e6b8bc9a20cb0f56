import"./chunk-2TL3JMMP.js";import"./chunk-FSE2GAHS.js";
