import { buildNeeds } from './needs.cjs';

export default () => buildNeeds('...');
