// Characters that Inter and JetBrains Mono lack are drawn with the browser's own fonts, so no script needs a download.
import type { Glyph } from "./shell.ts";

let shared: OffscreenCanvasRenderingContext2D | null = null;

export function drawGlyph(text: string, size: number, bold: boolean): Glyph {
  const context = (shared ??= new OffscreenCanvas(512, 512).getContext("2d", { willReadFrequently: true }));
  if (!context) throw new Error("This browser has no 2D canvas.");
  context.font = `${bold ? "600" : "400"} ${size.toString()}px sans-serif`;
  context.fillStyle = "white";

  const metrics = context.measureText(text);
  const left = Math.floor(-metrics.actualBoundingBoxLeft) - 1;
  const top = Math.floor(-metrics.actualBoundingBoxAscent) - 1;
  const width = Math.max(1, Math.ceil(metrics.actualBoundingBoxRight) + 1 - left);
  const height = Math.max(1, Math.ceil(metrics.actualBoundingBoxDescent) + 1 - top);
  context.clearRect(0, 0, width, height);
  context.fillText(text, -left, -top);
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { advance: metrics.width, left, top, width, height, pixels };
}
