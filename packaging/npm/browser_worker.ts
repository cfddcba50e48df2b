import { answer, type Request } from "./job.ts";

async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  // A piece's name changes with its contents, so a cached copy is right whatever the host's headers say.
  const response = await fetch(url, { cache: url.pathname.endsWith(".bin") ? "force-cache" : "no-cache" }).catch(() => {
    throw new Error(`could not download ${url.href}: the connection failed`);
  });
  if (!response.ok) throw new Error(`could not download ${url.href}: the server answered ${String(response.status)}`);
  return new Uint8Array(await response.arrayBuffer());
}

onmessage = async ({ data }: MessageEvent<Request>) => postMessage(await answer(data, download));
