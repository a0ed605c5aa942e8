#!/usr/bin/env node
import { runAlone } from '@oddsmith/kit/node';
import manifest from '../package.json' with { type: 'json' };
import { love } from '../src/commands/index.js';

runAlone(love, manifest.version, import.meta.filename);
