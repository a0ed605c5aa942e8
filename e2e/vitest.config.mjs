import { mergeConfig } from 'vitest/config';
import shared from '../vitest.config.mjs';

const config = mergeConfig(shared, { test: { globalSetup: ['test/browser.ts'], maxWorkers: 2 } });
if (process.env.npm_lifecycle_event === 'test:release') config.test.include = ['release/*.test.ts'];

export default config;
