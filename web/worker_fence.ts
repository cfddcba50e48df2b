// The VM needs no storage and makes no requests, so the worker gives them up. Then even a program that has subverted
// the VM finds nothing to use. Another worker would have them all again.
const GIVEN_UP = [
  "BroadcastChannel",
  "caches",
  "EventSource",
  "fetch",
  "importScripts",
  "indexedDB",
  "navigator",
  "webkitRequestFileSystem",
  "webkitRequestFileSystemSync",
  "webkitResolveLocalFileSystemSyncURL",
  "webkitResolveLocalFileSystemURL",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "Worker",
  "XMLHttpRequest",
];

for (let holder: object | null = globalThis; holder; holder = Reflect.getPrototypeOf(holder)) {
  for (const name of GIVEN_UP) Reflect.deleteProperty(holder, name);
}
