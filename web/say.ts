// Words the messages of messages/en/web.po. They are English until a translation has come, and where it lacks one.
import type { Messages } from "../build/web_messages.js";

// As tools/messages/compile.ts writes it.
interface Translation {
  tag: string;
  messages: Partial<Record<string, string[]>>;
}

let spoken: Translation = { tag: "en", messages: {} };

export function speak(compiled: string): void {
  spoken = JSON.parse(compiled) as Translation;
}

export const spokenLanguage = (): string => spoken.tag;

// For dates, numbers and lists. Glassjar's English is British.
export const locale = (): string => (spoken.tag === "en" ? "en-GB" : spoken.tag);

export function say<Id extends keyof Messages>(id: Id, ...[given]: Messages[Id]): string {
  const values: Record<string, string | number> = given ?? {};
  const text = spoken.messages[id]?.[0] ?? ENGLISH[id];
  return text.replace(/\{([a-z_]+)\}/g, (_, name: string) => String(values[name]));
}
