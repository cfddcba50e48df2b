import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";
import { answer, type Request } from "./job.ts";

parentPort?.on("message", (request: Request) => {
  void answer(request, (url) => readFile(url)).then((reply) => parentPort?.postMessage(reply));
});
