/** The illustrator's box of paints. */
export const PAINT = {
  ink: 'var(--ink)',
  paper: 'var(--paper)',
  gold: 'var(--gold)',
  straw: 'var(--gold-light)',
  red: 'var(--cinnabar)',
  flame: 'var(--flame)',
  sea: 'var(--sea)',
  wave: 'var(--wave)',
  blue: 'var(--indigo)',
  plum: 'var(--plum)',
  skin: '#f5c9a0',
  blush: '#e88a6e',
  steel: '#c3d0d3',
  wood: '#9a5a2b',
  leaf: '#5a9a3e',
  foam: '#d9eee0',
  sky: 'var(--sky)',
  dawn: 'var(--dawn)',
} as const;

/** Every shape is drawn inside the same ink line. */
export const OUTLINED = {
  stroke: PAINT.ink,
  'stroke-width': 2.2,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
} as const;
