export const GAME_ENDINGS = ['ts', 'mts', 'js', 'mjs'];

export function isGameFile(name: string): boolean {
  const hasEnding = (ending: string): boolean => name.toLowerCase().endsWith(`.${ending}`);
  return !name.startsWith('-') && GAME_ENDINGS.some(hasEnding);
}
