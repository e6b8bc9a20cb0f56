import"./chunk-2GCANVD5.js";import"./chunk-HS5BMXGU.js";
