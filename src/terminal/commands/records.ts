import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { TiltyardError } from '../../engine/errors.ts';
import { loadRecord } from '../../node/record-files.ts';
import { armouryOption, fastOption, jsonOption, reviewOption, saveOption } from '../options.ts';
import { recentGames } from '../play/recent-games.ts';
import { launch, type RunFlags } from '../play/run-game.ts';
import { requireReplaceable } from '../play/saver.ts';
import type { Screen } from '../screen.ts';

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

export function addRecordCommands(program: Command, screen: Screen): void {
  const say = (ru: string, en: string): string => screen.say({ ru, en });

  program
    .command('resume')
    .description(say('продолжить сохранённую игру', 'carry on with a saved game'))
    .argument('[RECORD]', say('запись; без неё — последняя незаконченная игра', 'by default, the last unfinished game'))
    .addOption(saveOption(screen))
    .addOption(armouryOption(screen))
    .addOption(fastOption(screen))
    .addOption(jsonOption(screen))
    .action(async (given: string | undefined, flags: RunFlags) => {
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
    });

  program
    .command('replay')
    .description(say('показать сохранённую игру ещё раз', 'show a saved game again'))
    .argument('<RECORD>', say('файл записи', "a game's record"))
    .addOption(reviewOption(screen))
    .addOption(armouryOption(screen))
    .addOption(fastOption(screen))
    .addOption(jsonOption(screen))
    .action(async (path: string, flags: RunFlags) => {
      await launch(screen, await loadRecord(path), 'replay', flags);
    });
}
