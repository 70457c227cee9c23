import { type Name, nameIn } from '../../../engine/names.ts';
import type { Castaway, LifeboatState } from '../../../games/lifeboat/types.ts';
import { padEnd, table, widest, widthOf } from '../../layout.ts';
import type { Screen } from '../../screen.ts';

const MOST_PIPS = 10;
/** The sea on both sides, the hull, and the wave's marker. */
const MARGINS = 20;
const COURSE_LENGTH = 30;

function pips(screen: Screen, { strength }: Castaway): string {
  const paint = strength === 1 ? screen.colours.red : strength <= 3 ? screen.colours.yellow : screen.colours.green;
  return paint('■'.repeat(Math.min(strength, MOST_PIPS)) + (strength > MOST_PIPS ? '+' : ''));
}

function benches(screen: Screen, state: LifeboatState): string[] {
  const columns = [
    { title: screen.say({ ru: 'место', en: 'seat' }), align: 'right' },
    { title: screen.say({ ru: 'имя', en: 'name' }), shrinks: true },
    { title: screen.say({ ru: 'сила', en: 'strength' }), align: 'right' },
    { title: ' '.repeat(MOST_PIPS) },
  ] as const;
  const rows = state.seats.map((castaway, index) =>
    castaway
      ? [`${index + 1}`, nameIn(castaway.name, screen.language), `${castaway.strength}`, pips(screen, castaway)]
      : [`${index + 1}`, screen.say({ ru: '(пусто)', en: '(lost)' })],
  );
  return table(columns, rows, screen.width - MARGINS);
}

function centred(text: string, width: number, fill: string): string {
  const spare = width - widthOf(text);
  return fill.repeat(Math.floor(spare / 2)) + text + fill.repeat(Math.ceil(spare / 2));
}

/** The way to the shore, and what is left to eat. */
function course(screen: Screen, strokes: number, { shore, provisions }: NonNullable<LifeboatState['voyage']>): string {
  const { blueBright, dim, green, yellow } = screen.colours;
  const length = Math.min(shore * 2, COURSE_LENGTH);
  const done = Math.floor((strokes / shore) * length);
  const track = `${blueBright('━'.repeat(done))}${yellow('►')}${dim('·'.repeat(length - done))}${green('▟█▙')}`;
  return screen.say({
    ru: `${track}  до берега: ${shore - strokes}  припасы: ${provisions}`,
    en: `${track}  to the shore: ${shore - strokes}  provisions: ${provisions}`,
  });
}

/** The boat from above, bow up. A remark on a castaway stands to the right, where there is room. */
export function drawBoat(screen: Screen, state: LifeboatState, remarkOn?: (name: Name) => string): string[] {
  const { blueBright, bold, dim, yellow } = screen.colours;
  const [header = '', ...rows] = benches(screen, state);
  const inner = Math.max(widest([header, ...rows]), widthOf(header) + 2 + MOST_PIPS);
  const outer = inner + 4;
  const sea = (index: number): string => blueBright(index % 2 === 0 ? ' ~  ' : '  ~ ');
  const hull = (text: string): string => `    ${yellow(text.trimEnd())}`;
  const bench = (text: string, index: number): string => {
    const wave = state.voyage?.wave === index;
    const starboard = wave
      ? bold(blueBright(screen.say({ ru: '◄≈≈≈ волна', en: '◄≈≈≈ wave' })))
      : blueBright(index % 2 === 0 ? '  ~' : ' ~');
    const line = `${sea(index)}${yellow('│')} ${padEnd(text, inner)} ${yellow('│')}${starboard}`;
    const castaway = state.seats[index - 1];
    const remarked = remarkOn && castaway && padEnd(line, inner + MARGINS) + dim(remarkOn(castaway.name));
    return remarked && widthOf(remarked) <= screen.width ? remarked : line;
  };
  const prow = outer % 2 === 0 ? 12 : 11;
  return [
    ...(state.voyage ? [course(screen, state.strokes, state.voyage)] : []),
    hull(centred(`╭${centred(outer % 2 === 0 ? '╱╲' : '▲', prow, '─')}╮`, outer, ' ')),
    hull(`╭${centred(`╯${centred(screen.say({ ru: 'нос', en: 'bow' }), prow, ' ')}╰`, outer - 2, '─')}╮`),
    ...[dim(header), ...rows].map(bench),
    hull(`╰${centred(screen.say({ ru: ' корма ', en: ' stern ' }), outer - 2, '─')}╯`),
  ];
}
