// A link is the page's address, with a workspace file in its fragment: #w=BASE64URL, or #embed&w=BASE64URL.
// A lesson of the course is #lesson=NAME.
import { fromUint8Array, toUint8Array } from "js-base64";
import { inLinkedLanguage } from "./language.ts";
import type { Bytes, Place } from "./shell.ts";

const parameters = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const ownAddress = (): string => location.href.replace(/#.*/s, "");

export const embedded = parameters().has("embed");

const addressOf = (what: string, embed: boolean): string => `${ownAddress().replace(/\?.*/s, "")}#${embed ? "embed&" : ""}${what}`;

export const linkTo = (workspace: Bytes, embed: boolean): string => addressOf(`w=${fromUint8Array(workspace, true)}`, embed);
export const linkToLesson = (name: string, embed: boolean): string => addressOf(`lesson=${name}`, embed);

// Empty if the address names none. Prose may follow it with punctuation.
export const linkedLesson = (): string => /^[\w-]*/.exec(parameters().get("lesson") ?? "")?.[0] ?? "";

// The workspace file in the address, if there is one.
export function linkedWorkspace(): Bytes | undefined {
  const text = parameters().get("w");
  if (text === null) return undefined;
  // Mail wraps and quotes a link, and prose follows it with punctuation.
  const [digits = ""] = /^[\w-]*/.exec(text.replace(/[\s>]/g, "")) ?? [];
  // One digit more than whole bytes is no base64. What follows a whole workspace file is ignored.
  return new Uint8Array(toUint8Array(digits.length % 4 === 1 ? digits.slice(0, -1) : digits));
}

export const rememberedPlace = (): Place | undefined => (history.state as Place | null) ?? undefined;

// An embed keeps the address that its host page gave it.
export function remember(place: Place): void {
  const address = embedded ? location.href : inLinkedLanguage(place.link || ownAddress());
  const known = rememberedPlace();
  if (known && address === location.href && Object.values(known).join() === Object.values(place).join()) return;
  try {
    history.replaceState(place, "", address);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds, and the next change makes up for this one.
  }
}
