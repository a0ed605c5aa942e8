#!/usr/bin/env node
import { runAlone } from '@oddsmith/kit/node';
import manifest from '../package.json' with { type: 'json' };
import { fortune } from '../src/commands/index.js';

runAlone(fortune, manifest.version, import.meta.filename);
