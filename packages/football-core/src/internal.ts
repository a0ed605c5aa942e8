// What Oddsmith's league builds on. It is not for other programs, and may change.
export { drawRestDays, rest, tire } from './calendar.js';
export { FIT, MODEL, SQUAD } from './constants.js';
export { ANY_GOAL, Chain, HALF_TIME, MINUTES, rowOf, STEADY_UNTIL, TEAM1_GOAL } from './rules.js';
export { both, DEFAULTS, LIMITS, type Formation, type Pair } from './settings.js';
export { oddsOf } from './solve/odds.js';
export { solveChain, type Solution } from './solve/solve.js';
export { evenSquad, formationOf, freshAthlete, POSITIONS, SKILLS_OF, skillsOf } from './squad.js';
export type { Athlete, Position, Skills, Squad } from './squad.js';
export { AGES, dailyWages, drawClubNames, drawTeams, PAY, squadOf } from './team.js';
export type { Player, StaffMember, Team } from './team.js';
export { DECIMALS } from './text.js';
