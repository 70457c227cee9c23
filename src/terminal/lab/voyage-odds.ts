import { TiltyardError } from '../../engine/errors.ts';
import { formatCount, formatPercent } from '../../engine/format.ts';
import { itemAt } from '../../engine/lists.ts';
import { lifeboatSetup } from '../../games/lifeboat/settings.ts';
import type { LifeboatSetup } from '../../games/lifeboat/types.ts';
import { oddsOfVoyage, type VoyageOdds } from '../../lab/voyage/odds.ts';
import { ESTIMATED, meanSavedText, orderNames, orderText, winText } from '../../play/voyage-words.ts';
import { thinking } from '../games/lifeboat/coaching.ts';
import { loadSettings } from '../load-settings.ts';
import type { Screen } from '../screen.ts';
import { printTable } from './report.ts';
import type { LabFlags } from './study.ts';

function printOdds(screen: Screen, { crew }: LifeboatSetup, { exact, win, saved, openings }: VoyageOdds): void {
  const { language } = screen;
  const [chance, mean] = [winText(win, exact, language), meanSavedText(saved, exact, language)];
  const all = formatCount(crew.length, language);
  screen.tell('heading', {
    ru: `Плавание по подсказкам: ${exact ? 'точные' : 'примерные'} шансы`,
    en: `The voyage, following the hints: ${exact ? 'exact' : 'estimated'} odds`,
  });
  screen.print('', screen.say({ ru: `Доплывут все: ${chance}`, en: `Everybody lands: ${chance}` }));
  screen.print(screen.say({ ru: `Спасено в среднем: ${mean} из ${all}`, en: `Saved on average: ${mean} of ${all}` }));
  const rows = openings.map((opening) => [
    opening.wave === null
      ? screen.say({ ru: 'штиль', en: 'calm' })
      : screen.say({ ru: `волна на ${opening.wave}`, en: `wave at ${opening.wave}` }),
    formatPercent(opening.chance, language, 1),
    orderText(opening.best, language),
    orderNames(opening.best, crew, language),
    winText(itemAt(opening.moves, 0).win, opening.exact, language),
  ]);
  const columns = [
    { title: { ru: 'Море', en: 'The sea' } },
    { align: 'right' },
    { title: { ru: 'Первый ход', en: 'First move' } },
    { shrinks: true },
    { title: { ru: 'Доплывут все', en: 'All land' }, align: 'right' },
  ] as const;
  printTable(screen, columns, rows);
  screen.print();
  if (!exact) screen.tell('warning', ESTIMATED);
  screen.tell('miss', {
    ru: 'Другое плавание: --set shore=18 --set waves=40% --set crew.6.strength=3',
    en: 'Another voyage: --set shore=18 --set waves=40% --set crew.6.strength=3',
  });
}

export async function runVoyageOdds(screen: Screen, files: string[], flags: LabFlags): Promise<void> {
  if (flags.policy !== undefined) {
    throw new TiltyardError('bad-settings', {
      ru: 'Флаг --policy не относится к игре lifeboat.',
      en: 'The flag --policy does not apply to the game lifeboat.',
    });
  }
  const setup = lifeboatSetup(await loadSettings(screen, 'lifeboat', files, flags));
  const odds = thinking(screen, (onSearch) => oddsOfVoyage(setup, onSearch));
  if (flags.json) screen.print(JSON.stringify({ ...odds, rules: setup.rules }));
  else printOdds(screen, setup, odds);
}
