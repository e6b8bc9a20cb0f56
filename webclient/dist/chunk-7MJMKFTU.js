//# allFunctionsCalledOnLoad
import{bb as a,l as r,r as o,sa as i}from"./chunk-VLOWRMW3.js";import{b as n}from"./chunk-IHZ2UIHU.js";n();function s({svg:t,alt:e}){return t?r("img",{class:"qr",src:`data:image/svg+xml,${encodeURIComponent(t)}`,alt:e}):r("span",{class:"qr"})}function g({to:t,address:e}){return r(s,{svg:a(()=>i(t),`${t} ${e}`).value,alt:o.invite.qr})}export{s as a,g as b};
