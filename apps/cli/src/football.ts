#!/usr/bin/env node
import { main } from './program.js';

void main(['football', 'play', ...process.argv.slice(2)]);
