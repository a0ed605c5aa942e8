import type { ScaleOptions } from '@observablehq/plot';

/** Defined in styles/page.css, for light and for dark. */
export const BLUE = 'var(--blue)';
export const ORANGE = 'var(--orange)';
export const INK = 'currentColor';

const PALETTE = [BLUE, ORANGE, 'var(--green)', 'var(--pink)', INK, 'var(--grey)'];
export const DISTINCT_COLOURS = PALETTE.length;

/** The colour of one of `count` lines. More lines than the palette has shade from blue to orange. */
export function colourOf(place: number, count: number): string {
  if (count <= PALETTE.length) return PALETTE[place];
  return `color-mix(in oklch, ${ORANGE} ${Math.round((100 * place) / (count - 1))}%, ${BLUE})`;
}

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
