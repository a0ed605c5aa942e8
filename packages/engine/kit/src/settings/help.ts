import { withCommas } from '@oddsmith/rng/figures';
import { textOf, type Named } from './setting.js';

/** A setting as it is typed: `--size <N>`, `--hint` or `a m d`. */
export function usageOf({ flag, kind, words }: Named): string {
  return words ?? `--${flag}${kind.placeholder ? ` <${kind.placeholder}>` : ''}`;
}

/** The default as help and the page show it. */
export function defaultText(setting: Named): string | undefined {
  const value = setting.default;
  return Number.isInteger(value) ? withCommas(value as number) : textOf(setting, value);
}

/** A setting's description in help and in the manual, with its choices and default. */
export function helpOf(setting: Named): string {
  const { about, kind } = setting;
  const choices = kind.choices && kind.choices.length > 1 ? `: ${kind.choices.join(', ')}` : '';
  const usual = kind.placeholder && defaultText(setting);
  return `${about}${choices}${usual ? ` (default: ${usual})` : ''}`;
}
