export { oddsTexts, restText } from '../text.js';
export { summarize, topScorers } from '../play.js';
export { scoreGrid } from './scores.js';
export type { SideSettings } from './settings.js';
export {
  football,
  gameFigures,
  type GameSolved,
  type Ranked,
  type TournamentsSimulated,
} from './tournament.js';
