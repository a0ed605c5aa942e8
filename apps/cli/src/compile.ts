// A bundle of its own, so that only a command with a game file pays for loading the compiler.
export { compile } from '@oddsmith/game/compile';
