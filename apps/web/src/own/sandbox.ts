// Workers for a visitor's code. Each is inside a frame of its own, which has no origin and no network.
import { failureOf, InputError } from '@oddsmith/kit';
import type { StartWorker } from '@oddsmith/montecarlo';
import workerUrl from './sandboxed.ts?worker&url';

/** A frame that could not be loaded gives no sign of it, and only stays silent. */
const MOST_START_MS = 8000;
const NOT_LOADED =
  'The sandbox in which your code runs could not be loaded. Check the connection, and that nothing blocks frames, and run it again.';

const PING_MS = 1000;
const MOST_UNANSWERED = 8;
const DIED =
  'The sandbox has died, most likely for lack of memory. Look for a list that grows without end.';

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
  const { port1: pings, port2: theirPings } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.src = './sandbox.html';
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  let pinging: ReturnType<typeof setInterval> | undefined;
  let unanswered = 0;
  pings.onmessage = () => void (unanswered = 0);
  const ping = (): void => {
    if (++unanswered === MOST_UNANSWERED) events.message(failureOf(new InputError(DIED)));
    pings.postMessage(null);
  };
  const fail = (): void => {
    script = undefined;
    if (!isStopped) events.message(failureOf(new InputError(NOT_LOADED)));
  };
  const text = (script ??= fetchScript());
  text.catch(fail);
  frame.onload = async () => {
    // A frame with no origin cannot start a module. In a function, the script keeps its names to itself.
    const wrapped = `(() => { 'use strict'; ${await text.catch(() => '')}\n})()`;
    frame.contentWindow?.postMessage(wrapped, '*', [theirs, theirPings]);
    timer = setTimeout(fail, MOST_START_MS);
  };
  ours.onmessage = () => {
    clearTimeout(timer);
    pinging = setInterval(ping, PING_MS);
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
      clearInterval(pinging);
      pings.close();
      ours.close();
      // A worker ends with its frame, whatever it is doing.
      frame.remove();
    },
  };
};
