// Serves the built site on this machine alone: node web/serve.ts [PORT]
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

export const BUILD = join(import.meta.dirname, "../build/web");

// Port 0 is any that is free.
export async function serve(folder: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port.toString()}/` };
}

if (import.meta.main) {
  const site = join(BUILD, "site");
  const asked = process.argv[2];
  const { url } = await (asked ? serve(site, Number(asked)) : serve(site, 8000).catch(() => serve(site, 0)));
  console.log(`The playground is at ${url}`);
}
