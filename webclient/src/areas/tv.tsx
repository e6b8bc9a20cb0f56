import type { JSX } from "preact";
import type { Route } from "../router";
import { LanguageSwitch } from "../text/switch";
import { TvParty } from "../tv/party";
import { TvTable } from "../tv/table";
import { codeInLink } from "../typed";

export function pageAt({ path }: Route): JSX.Element {
  const code = codeInLink(path);
  return (
    <>
      {code ? <TvTable key={code} code={code} /> : <TvParty />}
      <LanguageSwitch corner />
    </>
  );
}
