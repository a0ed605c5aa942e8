// Commands run inside the test's own process, which is far quicker than starting one.
import { gameNamed } from '@oddsmith/catalog';
import { readCommand, runCommand } from '@oddsmith/kit';

/** A "worker" that runs a task on the calling thread. */
function inThisThread(game) {
  return (events) => ({
    stop() {},
    async send({ task, argument }) {
      const answer = await game.tasks[task](argument, { mostBytes: 1e9, onProgress() {} });
      events.message({ answer });
    },
  });
}

export function read(line, texts = {}) {
  const [game, verb] = line.split(' ');
  return readCommand(gameNamed(game), verb, texts);
}

export function runHere(line, texts, { typed = '', ...host } = {}) {
  const command = read(line, texts);
  const input = [typed];
  return runCommand(command, {
    signal: new AbortController().signal,
    startWorker: inThisThread(command.game),
    cores: 1,
    progress() {},
    found() {},
    notice() {},
    timing() {},
    tell() {},
    ask: async () => input.shift() ?? null,
    ...host,
  });
}
