import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The shell comes first: it is the same engine without the rest of a browser, and takes a third less time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function findChromium() {
  const onPath = NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...onPath, mac].find(
    (path) => path && existsSync(path),
  );
}

const run = (command, args) =>
  spawnSync(command, args, {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 2, 2],
  });

function installChromium() {
  // As root, which means a container, the system's package also brings the libraries it needs.
  if (process.getuid?.() === 0 && run('apt-get', ['update', '-qq']).status === 0) {
    run('apt-get', [
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      'chromium-headless-shell',
      'fonts-dejavu-core',
    ]);
  }
  if (findChromium()) return;
  const playwright = dirname(
    createRequire(import.meta.url).resolve('playwright-core/package.json'),
  );
  run(process.execPath, [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium']);
}

/** Vitest runs this once before all files, since two installs or builds at once would get in each other's way. */
export function setup() {
  run(process.execPath, [join(import.meta.dirname, '../../oddsmith'), '--version']);
  run(process.execPath, [join(import.meta.dirname, '../../Football'), '--version']);
  if (!findChromium()) installChromium();
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error(
      'The browser tests need Chromium, and it could not be installed. Install it, or set CHROMIUM_PATH.',
    );
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
