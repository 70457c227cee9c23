import type { GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { Session } from '../../play/session.ts';
import { pageLanguage } from '../kit/mount.tsx';
import { Saver, type Seated } from '../shelf/saver.ts';
import { Driver, type DriverOptions } from './driver.ts';

export interface TableOptions<T extends GameTypes> extends Pick<DriverOptions<T>, 'isPaced'> {
  /** What "My games" says of a game. */
  readonly about: (setup: T['setup'], session: Session<T>) => Localized;
}

export interface TableProps<T extends GameTypes> {
  readonly table: Table<T>;
}

/** A page's place for one game after another. It gives each a driver, saves every change, and redraws the page. */
export class Table<T extends GameTypes> {
  driver: Driver<T>;
  saver: Saver<T>;
  /** Why the last move was refused, or the last record could not be opened. */
  fault: string | undefined;
  /** The place on the shelf of the unfinished game that has just left the table. */
  displaced: string | undefined;
  isSaved = true;
  dialog: 'new-game' | 'share' | 'shelf' | undefined;
  /** The files that were dropped on the page for the dialog. */
  dropped: readonly File[] | undefined;
  onChange: (() => void) | undefined;
  private readonly options: TableOptions<T>;

  constructor(first: Seated<T>, options: TableOptions<T>) {
    this.options = options;
    [this.driver, this.saver] = this.attach(first);
  }

  get session(): Session<T> {
    return this.driver.session;
  }

  /** Starts a game that the user has set up. Throws a TiltyardError on bad settings. A blank seed is rolled. */
  start(settings: T['settings'], seed: string): void {
    this.seat({ session: Session.start(this.session.game, settings, seed.trim() || undefined), settings });
  }

  /** Deals a game with one press. It stays on the shelf only if it is played. */
  deal(settings: T['settings']): void {
    this.seat({ session: Session.start(this.session.game, settings), settings, isBlank: true });
  }

  /** Puts another game on the table. The last one stays on the shelf. */
  seat(seated: Seated<T>): void {
    this.saver.close();
    if (!this.saver.isBlank) this.displaced = this.session.outcome === 'unfinished' ? this.saver.key : undefined;
    if (this.displaced === seated.key) this.displaced = undefined;
    [this.driver, this.saver] = this.attach(seated);
    this.set({ fault: undefined });
  }

  /** Opens a dialog, or closes the one that is open. */
  ask(dialog: Table<T>['dialog'], dropped?: readonly File[]): void {
    this.set({ dialog, dropped });
  }

  /** The player has read the notices. */
  dismiss(): void {
    this.set({ fault: undefined, displaced: undefined });
  }

  complain(fault: Localized): void {
    this.set({ fault: fault[pageLanguage] });
  }

  private set(change: Partial<Table<T>>): void {
    Object.assign(this, change);
    this.onChange?.();
  }

  private attach(seated: Seated<T>): [Driver<T>, Saver<T>] {
    const driver = new Driver(seated.session, {
      language: pageLanguage,
      isPaced: this.options.isPaced,
      onRefusal: (fault) => this.set({ fault }),
      onChange: (isStep) => {
        saver.save(driver.session);
        // The player has gone on, so the way back to another game is no news. But a running battle wipes no fault unread.
        if (isStep && this.displaced === undefined) this.onChange?.();
        else this.dismiss();
      },
    });
    const report = (isSaved: boolean): void => {
      if (isSaved !== this.isSaved) this.set({ isSaved });
    };
    const saver = new Saver(seated, (session) => this.options.about(session.setup, session), report);
    return [driver, saver];
  }
}
