// A link is the page's address, with a workspace file in its fragment: #w=BASE64URL, or #embed&w=BASE64URL.
import { fromUint8Array, toUint8Array } from "js-base64";
import type { Bytes } from "./shell.ts";

const parameters = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const ownAddress = (): string => location.href.replace(/#.*/s, "");

export const embedded = parameters().has("embed");

export function linkTo(workspace: Bytes, embed: boolean): string {
  const text = fromUint8Array(workspace, true);
  return `${ownAddress().replace(/\?.*/s, "")}#${embed ? "embed&" : ""}w=${text}`;
}

// The workspace file in the address, if there is one. What is not base64 gives no bytes, which count as damage.
export function linkedWorkspace(): Bytes | undefined {
  const text = parameters().get("w");
  if (text === null) return undefined;
  try {
    // This skips the spaces and punctuation that mail and prose add to a link.
    return new Uint8Array(toUint8Array(text));
  } catch {
    return new Uint8Array();
  }
}

// An embed keeps the address that its host page gave it.
export function showAddress(link: string): void {
  const address = link || ownAddress();
  if (!embedded && address !== location.href) history.replaceState(null, "", address);
}
