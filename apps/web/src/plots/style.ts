import type { ScaleOptions } from '@observablehq/plot';

/** Defined in styles/page.css, for light and for dark. */
export const BLUE = 'var(--blue)';
export const ORANGE = 'var(--orange)';
export const INK = 'currentColor';

/** About the width of a letter in a plot, in pixels. */
export const LETTER = 7.5;

export const MARGINS = {
  marginTop: 30,
  marginRight: 20,
  marginBottom: 42,
  marginLeft: 48,
} as const;

function axis(label: string, more: ScaleOptions = {}): ScaleOptions {
  return { label, labelArrow: 'none', ...more };
}

export function across(label: string, more: ScaleOptions = {}): ScaleOptions {
  return axis(label, { labelAnchor: 'center', labelOffset: 36, ...more });
}

export function upwards(label: string, more: ScaleOptions = {}): ScaleOptions {
  return axis(label, { labelAnchor: 'top', ...more });
}
