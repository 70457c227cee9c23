import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { TiltyardError } from '../../engine/errors.ts';
import { loadRecord } from '../../node/record-files.ts';
import { ARMOURY, AS_JSON, FAST, REVIEW, SAVE } from '../options.ts';
import { recentGames } from '../play/recent-games.ts';
import { launch, type RunFlags } from '../play/run-game.ts';
import { requireReplaceable } from '../play/saver.ts';
import type { Screen } from '../screen.ts';
import { declare } from '../usage.ts';

async function lastUnfinished(): Promise<string> {
  for (const { path, finished } of await recentGames()) {
    // The record has the last word: it may have been finished in a pipe since.
    if (!finished && existsSync(path) && (await loadRecord(path)).outcome === 'unfinished') return path;
  }
  throw new TiltyardError('bad-file', {
    ru: 'Незаконченных игр нет. Начните новую или укажите файл записи.',
    en: 'There is no unfinished game. Start a new one, or name a record.',
  });
}

async function resume(screen: Screen, given: string | undefined, flags: RunFlags): Promise<void> {
  const path = given ?? (await lastUnfinished());
  const session = await loadRecord(path);
  if (flags.save !== undefined) await requireReplaceable(flags.save);
  const finished = session.outcome !== 'unfinished';
  if (finished) {
    screen.warn({
      ru: 'Эта игра уже закончена. Посмотреть её ещё раз можно командой replay.',
      en: 'This game is already over. The replay command shows it again.',
    });
  }
  const save = flags.save ?? (path === '-' || finished ? undefined : path);
  await launch(screen, session, 'play', { ...flags, save });
}

export function addRecordCommands(program: Command, screen: Screen): void {
  const last = { ru: 'запись; без неё — последняя незаконченная игра', en: 'by default, the last unfinished game' };
  declare(program.command('resume'), screen, {
    ru: 'продолжить сохранённую игру',
    en: 'carry on with a saved game',
    takes: [{ term: '[RECORD]', ...last }, SAVE, REVIEW, ARMOURY, FAST, AS_JSON],
  }).action((path, flags) => resume(screen, path, flags));

  declare(program.command('replay'), screen, {
    ru: 'показать сохранённую игру ещё раз',
    en: 'show a saved game again',
    takes: [{ term: '<RECORD>', ru: 'файл записи', en: "a game's record" }, REVIEW, ARMOURY, FAST, AS_JSON],
  }).action(async (path, flags) => launch(screen, await loadRecord(path), 'replay', flags));
}
