// Workers for a visitor's code. Each is inside a frame of its own, which has no origin and no network.
import type { StartWorker } from '@oddsmith/montecarlo';
import workerUrl from './sandboxed.ts?worker&url';

let script: Promise<string> | undefined;

/** Preact takes an object whose `constructor` is undefined for an element. A reply must stay data. */
function disarm(value: unknown, seen: Set<unknown> = new Set()): void {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value))
    return;
  seen.add(value);
  if (!value.constructor) Reflect.deleteProperty(value, 'constructor');
  for (const item of Object.values(value)) disarm(item, seen);
}

export const startSandboxed: StartWorker = (events) => {
  const { port1: ours, port2: theirs } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.src = './sandbox.html';
  script ??= fetch(workerUrl).then((response) => response.text());
  // A frame with no origin cannot start a module. In a function, the script keeps its names to itself.
  frame.onload = () =>
    script?.then(
      (text) =>
        frame.contentWindow?.postMessage(`(() => { 'use strict'; ${text}\n})()`, '*', [theirs]),
      () => {
        script = undefined;
        events.failure('it could not be loaded');
      },
    );
  ours.onmessage = ({ data }) => {
    disarm(data);
    events.message(data);
  };
  document.body.append(frame);
  return {
    send: (data) => ours.postMessage(data),
    stop() {
      ours.close();
      // A worker ends with its frame, whatever it is doing.
      frame.remove();
    },
  };
};
