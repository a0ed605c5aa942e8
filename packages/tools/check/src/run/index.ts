// Everything in this package that needs Node.
export { withBuilt } from './build.js';
export { submissionsIn } from './class-folder.js';
export { feedbackWriter } from './feedback.js';
export { runProgram } from './program.js';
