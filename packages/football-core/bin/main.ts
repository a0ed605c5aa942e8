#!/usr/bin/env node
import { runAlone } from '@oddsmith/kit/node';
import manifest from '../package.json' with { type: 'json' };
import { football } from '../src/commands/index.js';

runAlone(football, manifest.version, import.meta.filename);
