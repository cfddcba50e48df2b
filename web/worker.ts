// The worker: gives the VM slices of time, and carries its messages.
import createVm from "glassjar:vm";
import { Checkpoints } from "./checkpoints.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Runner } from "./shell.ts";
import { free, instantiator } from "./wasm.ts";
import "./worker_fence.ts";

// A program that outruns the page waits for it, so that reports never pile up.
const MAX_REPORTS_IN_FLIGHT = 3;

const inbox: ToWorker[] = [];
let checkpoints: Checkpoints | undefined;
let wake: () => void = () => undefined;
onmessage = ({ data }: MessageEvent<ToWorker>) => {
  inbox.push(data);
  wake();
};

// Unlike a timer, a message to ourselves lets the page's messages in without a minimum delay.
const turn = new MessageChannel();
turn.port1.onmessage = () => {
  wake();
};

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

// Until a message comes, or the time has passed.
async function pause(milliseconds: number): Promise<void> {
  const timer = milliseconds > 0 && milliseconds < Infinity ? setTimeout(() => wake(), milliseconds) : undefined;
  if (milliseconds === 0) turn.port2.postMessage(null);
  await new Promise<void>((resolve) => (wake = resolve));
  clearTimeout(timer);
}

async function start(): Promise<Runner> {
  for (;;) {
    const message = inbox.find((each) => each.kind === "module");
    const watch = (instance: WebAssembly.Instance): void => void (checkpoints = new Checkpoints(instance));
    if (message) return new (await createVm(instantiator(message.module, watch))).Runner();
    await pause(Infinity);
  }
}

async function serve(runner: Runner): Promise<never> {
  let inFlight = 0;
  let awaited = "";
  let booted = false;
  for (;;) {
    for (const message of inbox.splice(0)) {
      if (message.kind === "command") {
        runner.receive(message.parts);
        message.parts.forEach(free);
      }
      if (message.kind === "taken") inFlight--;
      if (message.kind === "piece") {
        const flaw = runner.supply(message.name, message.bytes);
        if (flaw) send({ kind: "need", name: message.name, size: 0, flaw });
      }
    }
    if (inFlight >= MAX_REPORTS_IN_FLIGHT) {
      await pause(Infinity);
      continue;
    }
    const { keep, restore, report, need, idle } = runner.step();
    if (keep) checkpoints?.keep(keep.place, keep.stretches);
    if (restore) {
      checkpoints?.restore(restore.place);
      runner.carryOn(restore.journey);
    }
    if (report) {
      inFlight++;
      send({ kind: "report", bytes: report }, [report.buffer]);
    }
    if (need && need.name !== awaited) send({ kind: "need", ...need, flaw: "" });
    if (!need && !booted) send({ kind: "booted" });
    booted ||= !need;
    awaited = need?.name ?? "";
    await pause(idle);
  }
}

start()
  .then(serve)
  .catch((error: unknown) => {
    console.error(error);
    send({ kind: "crash", cause: String(error) });
  });
