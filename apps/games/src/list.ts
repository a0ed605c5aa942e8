// Every game, a line each. Nothing else lists them.
export { football } from '@oddsmith/football-core/game';
export { fortune } from '@oddsmith/fortune-core/game';
export { love } from '@oddsmith/love-core/game';
export { league } from '@oddsmith/football-core/game';
