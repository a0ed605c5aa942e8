// Workers for a visitor's code. Each is inside a frame of its own, which has no origin and no network.
import { failureOf, InputError } from '@oddsmith/kit';
import type { StartWorker } from '@oddsmith/montecarlo';
import workerUrl from './sandboxed.ts?worker&url';

/** A frame that could not be loaded gives no sign of it, and only stays silent. */
const MOST_START_MS = 8000;
const NOT_LOADED =
  'The sandbox in which your code runs could not be loaded. Check the connection, and that nothing blocks frames, and run it again.';

let script: Promise<string> | undefined;

async function fetchScript(): Promise<string> {
  const response = await fetch(workerUrl);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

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
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  const fail = (): void => {
    script = undefined;
    if (!isStopped) events.message(failureOf(new InputError(NOT_LOADED)));
  };
  const text = (script ??= fetchScript());
  text.catch(fail);
  frame.onload = async () => {
    // A frame with no origin cannot start a module. In a function, the script keeps its names to itself.
    const wrapped = `(() => { 'use strict'; ${await text.catch(() => '')}\n})()`;
    frame.contentWindow?.postMessage(wrapped, '*', [theirs]);
    timer = setTimeout(fail, MOST_START_MS);
  };
  ours.onmessage = () => {
    clearTimeout(timer);
    ours.onmessage = ({ data }) => {
      disarm(data);
      events.message(data);
    };
  };
  document.body.append(frame);
  return {
    send: (data) => ours.postMessage(data),
    stop() {
      isStopped = true;
      clearTimeout(timer);
      ours.close();
      // A worker ends with its frame, whatever it is doing.
      frame.remove();
    },
  };
};
