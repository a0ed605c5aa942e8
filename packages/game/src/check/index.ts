// What the games' own checks share. It is not for other programs, and may change.
export * from './generators.js';
export * from './lines.js';
export * from './numbers.js';
export * from './report.js';
export * from './statistics.js';
