// The three fonts, cut down to what is worth a download. The system's fonts draw any other character.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import subsetFont from "subset-font";

export const FONT_PACKAGES = join(dirname(import.meta.dirname), "node_modules/@expo-google-fonts");

type Range = [first: number, last: number];

// Beside our own text, that of users: names in their programs, and their files.
const PROSE: Range[] = [
  [0x20, 0x17f], // Latin
  [0x1a0, 0x1b0], // Vietnamese
  [0x1cd, 0x1dc], // pinyin
  [0x218, 0x21b], // Romanian
  [0x300, 0x491], // accents, Greek and Cyrillic
  [0x1ea0, 0x1ef9], // Vietnamese
  [0x2000, 0x20bf], // punctuation and currencies
  [0x2190, 0x2195], // arrows
  [0x2713, 0x2717], // ticks and crosses
];
// Another font's glyph would break the columns of a program's output.
const EVERYTHING: Range[] = [[0x20, 0xd7ff]];

// Without the glyphs that only ligatures and stylistic sets reach.
function subset(file: string, ranges: Range[]): Promise<Uint8Array> {
  const codes = ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));
  const text = codes.map((code) => String.fromCodePoint(code)).join("");
  return subsetFont(readFileSync(join(FONT_PACKAGES, file)), text, { noLayoutClosure: true });
}

export const fonts = async (): Promise<Record<string, Uint8Array>> => ({
  "interface.ttf": await subset("inter/400Regular/Inter_400Regular.ttf", PROSE),
  "interface-bold.ttf": await subset("inter/600SemiBold/Inter_600SemiBold.ttf", PROSE),
  "code.ttf": await subset("jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf", EVERYTHING),
});
