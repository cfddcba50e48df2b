// The processor time of a browser's worker, which neither other work on the machine nor drawing in software adds to.
import { readdirSync, readFileSync } from "node:fs";

const SAMPLE_MS = 100;
// As Chromium, Firefox and WebKit name a worker's thread, cut to the kernel's 15 characters.
const WORKER = /^(DedicatedWorker|DOM Worker|(WebCore: )?Worker)/;

// A process or a thread may end at any moment.
function whileAlive(read) {
  try {
    return read();
  } catch {
    return [];
  }
}

function descendants() {
  const parents = readdirSync("/proc")
    .filter(Number)
    .flatMap((pid) => whileAlive(() => [[pid, /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]]]));
  const beneath = (pid) => parents.flatMap(([child, parent]) => (parent === pid ? [child, ...beneath(child)] : []));
  return beneath(String(process.pid));
}

// Each worker's thread in a process, with its nanoseconds so far.
function workers(pid) {
  return whileAlive(() => readdirSync(`/proc/${pid}/task`)).flatMap((thread) => {
    const read = (name) => readFileSync(`/proc/${pid}/task/${thread}/${name}`, "utf8");
    return whileAlive(() => (WORKER.test(read("comm")) ? [[thread, parseInt(read("schedstat"))]] : []));
  });
}

// Gives the action's result, and the seconds of the busiest. A worker ends with its run, so they are sampled.
export async function busiestThread(action) {
  const processes = descendants();
  const before = new Map(processes.flatMap(workers));
  let most = 0;
  const sample = () => {
    for (const [thread, nanoseconds] of processes.flatMap(workers)) most = Math.max(most, nanoseconds - (before.get(thread) ?? 0));
  };
  const timer = setInterval(sample, SAMPLE_MS);
  const result = await action().finally(() => clearInterval(timer));
  sample();
  return [result, most / 1e9];
}
