#!/usr/bin/env node
// The command `oddsmith`. The built-in games and a game file each have a bundle of their own, so
// that a run compiles only the code that it can use.
import { join } from 'node:path';
import { requireBundle } from './code-cache.js';
import { isGameFile } from './own/game-file.js';

type Program = typeof import('./program.js');

const args = process.argv.slice(2);
const bundle = isGameFile(args[0] ?? '') ? 'own-program.js' : 'program.js';
const { main } = requireBundle(join(__dirname, bundle)) as Program;
void main(args);
