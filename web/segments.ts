// Thai is written without spaces between its words. The browser has a dictionary that finds them.
let segmenter: Intl.Segmenter | undefined;

// As offsets into the text's UTF-8.
export function wordStarts(text: string): number[] {
  // In a browser from before 2024, such a line ends wherever it is full.
  if (!Object.hasOwn(Intl, "Segmenter")) return [];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  const encoder = new TextEncoder();
  const starts: number[] = [];
  let offset = 0;
  for (const { segment } of segmenter.segment(text)) {
    starts.push(offset);
    offset += encoder.encode(segment).length;
  }
  return starts;
}
