import { TiltyardError } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import { requireRoom } from '../../node/files.ts';
import { loadRecord, saveRecord } from '../../node/record-files.ts';
import type { Session } from '../../play/session.ts';
import { badValue } from '../options.ts';
import { outlastReader } from '../output.ts';
import type { Screen } from '../screen.ts';
import { isAutosave, newAutosavePath, noteRecentGame } from './recent-games.ts';

/** `--save` replaces a record, but a slip of the hand must not cost a scenario or a newer version's record. */
export async function requireReplaceable(path: string): Promise<void> {
  if (path === '-') throw badValue('--save', path, { ru: 'имя файла', en: "a file's name" });
  const refusal = {
    ru: 'нельзя заменить записью игры: там лежит что-то другое. Укажите в --save новый файл.',
    en: 'holds something other than a record, and is left alone. Give --save a new file.',
  };
  await requireRoom(path, refusal, loadRecord);
}

/** Keeps a game's record on disk: where the user asked, or on a terminal in their data folder. */
export class Saver<T extends GameTypes> {
  private path: string | undefined;
  private readonly screen: Screen;
  private readonly session: Session<T>;
  private readonly asked: boolean;
  private readonly onTerminal: boolean;
  private listedAsFinished: boolean | undefined;
  private failed = false;

  constructor(screen: Screen, session: Session<T>, path: string | undefined, onTerminal: boolean) {
    this.screen = screen;
    this.session = session;
    this.path = path;
    this.asked = path !== undefined;
    this.onTerminal = onTerminal;
    if (this.asked) outlastReader();
  }

  get isSaved(): boolean {
    return this.path !== undefined && !this.failed;
  }

  /** The file to tell the user of. A game in the data folder is found by `resume` alone. */
  get shownPath(): string | undefined {
    return this.path === undefined || (this.onTerminal && isAutosave(this.path)) ? undefined : this.path;
  }

  /** Before and after a game: a file that the user asked for and cannot have is an error. */
  async save(): Promise<void> {
    if (this.asked) await this.write();
    else await this.trySave();
  }

  /** During a game: a full disk is worth one warning, not the game. */
  async trySave(): Promise<void> {
    await this.write().catch((error: unknown) => {
      this.warn(error);
      this.failed = true;
    });
  }

  private async write(): Promise<void> {
    const { session } = this;
    const isWorthKeeping = this.onTerminal && (session.moves.length > 0 || session.id === 'arena');
    if (isWorthKeeping) this.path ??= await newAutosavePath(session.id);
    if (this.path === undefined) return;
    await saveRecord(this.path, session);
    this.failed = false;
    const finished = session.outcome !== 'unfinished';
    if (!this.onTerminal || finished === this.listedAsFinished) return;
    this.listedAsFinished = finished;
    await noteRecentGame(this.path, finished).catch((error: unknown) => this.warn(error));
  }

  private warn(error: unknown): void {
    if (!(error instanceof TiltyardError)) throw error;
    if (!this.failed) this.screen.warn(error.text);
  }
}
