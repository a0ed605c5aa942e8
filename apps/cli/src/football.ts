#!/usr/bin/env node
import { main } from './main.js';

void main(['football', 'play', ...process.argv.slice(2)]);
