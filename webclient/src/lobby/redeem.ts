import { at } from "../base";
import { redeemCode } from "../net/party";
import { forgetProfile } from "../profile";
import { orToast } from "../ui/loaded";

/** Makes this browser the player whom a code names and opens a page as them, or says why not. */
export async function redeem(code: string, onward: string): Promise<boolean> {
  if (!(await orToast(redeemCode(code)))) return false;
  forgetProfile();
  // Everything that this page knows belongs to the player it was before.
  location.assign(at(onward));
  return true;
}
