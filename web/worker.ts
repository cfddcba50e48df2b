// The worker: gives the VM slices of time, and carries its messages.
import type { FromWorker, Start, ToWorker } from "./messages.ts";
import type { Runner } from "./shell.ts";
import { free } from "./wasm.ts";
import "./worker_fence.ts";
import { start, type Started } from "./worker_start.ts";

// A program that outruns the page waits for it, so that reports never pile up.
const MAX_REPORTS_IN_FLIGHT = 3;

const inbox: ToWorker[] = [];
let inFlight = 0;
let hasJob = false;
let wake: () => void = () => undefined;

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

function hear(runner: Runner, message: ToWorker): void {
  hasJob ||= message.kind === "command" || message.kind === "hurry";
  if (message.kind === "hurry") runner.hurry();
  if (message.kind === "taken") inFlight--;
  if (message.kind === "command") {
    runner.receive(message.parts);
    message.parts.forEach(free);
  }
  if (message.kind === "piece") {
    const flaw = runner.supply(message.name, message.bytes);
    if (flaw) send({ kind: "need", name: message.name, size: 0, flaw });
  }
}

// Only javac's first snapshot is worth keeping a job waiting. Plain HTTP has no digests, and nowhere to keep one.
async function announcePrepared(started: Started, { role, translation }: Start, hasChanged: boolean): Promise<void> {
  const isWanted = hasChanged && isSecureContext && (!hasJob || (role === "javac" && !started.isRestored));
  if (isWanted && role === "javac") started.runner.settleCompiler();
  const snapshot = isWanted ? await started.takeSnapshot().catch(() => undefined) : undefined;
  started.forgoSnapshot();
  if (translation) started.runner.speak(translation);
  send({ kind: "prepared", snapshot });
}

async function serve(given: Start): Promise<never> {
  const started = await start(given);
  const { runner, checkpoints } = started;
  const isHurried = inbox.some(({ kind }) => kind === "hurry");
  let isPreparing = given.role === "javac" ? !(started.isRestored && isHurried) && runner.warmUp() : !started.isRestored;
  if (!isPreparing) await announcePrepared(started, given, false);
  for (let awaited = ""; ; ) {
    for (const message of inbox.splice(0)) hear(runner, message);
    if (inFlight >= MAX_REPORTS_IN_FLIGHT) {
      await pause(Infinity);
      continue;
    }
    const { keep, restore, report, need, foreseen, isPrepared, idle } = runner.step();
    if (keep) checkpoints.keep(keep.place, keep.stretches);
    if (restore) {
      checkpoints.restore(restore.place);
      runner.carryOn(restore.journey);
    }
    if (report) {
      inFlight++;
      send({ kind: "report", bytes: report }, [report.buffer]);
    }
    if (need && need.name !== awaited) send({ kind: "need", ...need, flaw: "" });
    if (foreseen.length > 0) send({ kind: "foreseen", needs: foreseen });
    if (isPrepared && isPreparing) await announcePrepared(started, given, true);
    isPreparing &&= !isPrepared;
    awaited = need?.name ?? "";
    await pause(idle);
  }
}

onmessage = (first: MessageEvent<Start>) => {
  onmessage = ({ data }: MessageEvent<ToWorker>) => {
    inbox.push(data);
    wake();
  };
  serve(first.data).catch((error: unknown) => {
    console.error(error);
    send({ kind: "crash", cause: String(error) });
  });
};
