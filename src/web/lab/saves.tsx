import type { VNode } from 'preact';
import { formatNumber } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { listOfNames, nameIn } from '../../engine/names.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { Button } from '../kit/controls.tsx';
import { download } from '../kit/files.ts';
import type { Earlier } from './bench-store.ts';
import { draftSetup } from './monster/draft.ts';
import type { Lab } from './use-lab.ts';
import { piecesOf } from './workshop/classes.ts';

const NOT_SAVED = {
  ru: 'Браузер не даёт сохранить эти числа. Скачайте сценарий, прежде чем уйти со страницы.',
  en: 'The browser will not save these numbers. Download the scenario before you leave the page.',
};
const UNREADABLE = {
  ru: 'Сохранённые числа не открылись: они повреждены или записаны более новой версией. Они оставлены как есть.',
  en: 'The saved numbers did not open: they are damaged, or from a newer version. They are kept as they are.',
};

function summaryOf({ game, settings }: Earlier): Localized {
  if (game === 'dragon') {
    const { hero, dragon } = draftSetup(settings);
    return localized((language) =>
      [hero, dragon].map(({ name, hp }) => `${nameIn(name, language)} ${formatNumber(hp, language)}`).join(', '),
    );
  }
  const { fighters = [], things = [] } = settings;
  // The newest classes tell one design from another.
  const classes = settings.classes || settings.pack ? piecesOf(settings).reverse() : [];
  const names = (fighters.length > 0 ? fighters : classes).map(({ name }) => name);
  const who = names.length > 0 ? listOfNames(names, 3) : { ru: 'Бойцы по жребию', en: 'Rolled fighters' };
  return things.length > 0
    ? { ru: `${who.ru}; вещей: ${things.length}`, en: `${who.en}; things: ${things.length}` }
    : who;
}

/** What the user should know about the save, and the way back from a replacement. */
export function SaveNotices({ lab }: { lab: Lab }): VNode {
  const { say } = useLanguage();
  const { store, displaced } = lab;
  const goBack = ({ settings }: Earlier): void => {
    lab.replace(settings);
    lab.dismiss();
  };
  return (
    <div class="notices">
      <div class="toast" role="alert">
        {displaced && (
          <div class="notice row">
            <p>{say(displaced.said)}</p>
            <Button kind="quiet" onClick={() => goBack(displaced.numbers)}>
              {say({ ru: 'Вернуть прежние', en: 'Undo' })}
            </Button>
            <Button kind="quiet" onClick={lab.dismiss}>
              {say({ ru: 'Понятно', en: 'Got it' })}
            </Button>
          </div>
        )}
      </div>
      {store.unreadable.length > 0 && (
        <div class="notice error row" role="alert">
          <p>{say(UNREADABLE)}</p>
          <Button onClick={() => download('lab-unreadable.json', store.unreadable.join('\n'))}>
            {say({ ru: 'Скачать их', en: 'Download them' })}
          </Button>
          <Button onClick={() => store.discardUnreadable()}>{say({ ru: 'Удалить их', en: 'Delete them' })}</Button>
        </div>
      )}
      {!store.isSaved && <Fault text={NOT_SAVED} />}
    </div>
  );
}

/** The numbers that this game had before each replacement. */
export function EarlierNumbers({ lab }: { lab: Lab }): VNode | null {
  const { say } = useLanguage();
  const entries = lab.store.earlier.filter(({ game }) => game === lab.store.bench.game);
  if (entries.length === 0) return null;
  return (
    <details>
      <summary>
        {say({ ru: 'Прежние числа', en: 'Earlier numbers' })} ({entries.length})
      </summary>
      {entries.map((entry, index) => (
        <fieldset key={index} class="entry">
          <legend class="name">{say(summaryOf(entry))}</legend>
          <div class="row">
            <Button kind="quiet" onClick={() => lab.replace(entry.settings)}>
              {say({ ru: 'Открыть', en: 'Open' })}
            </Button>
            <Button kind="quiet" onClick={() => lab.store.forget(entry)}>
              {say({ ru: 'Удалить', en: 'Delete' })}
            </Button>
          </div>
        </fieldset>
      ))}
    </details>
  );
}
