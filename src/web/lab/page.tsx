import './lab.css';
import './findings.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { listOfNames, nameIn } from '../../engine/names.ts';
import { arena } from '../../games/arena/game.ts';
import { dragon } from '../../games/dragon/game.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { PLACES } from '../../views/places.ts';
import { Button, Choices } from '../kit/controls.tsx';
import { download, useDroppedFiles } from '../kit/files.ts';
import { linkTo } from '../kit/links.ts';
import { ScenarioInput, verdictOf } from '../scenario/scenario-input.tsx';
import { isText } from '../scenario/use-scenario.ts';
import type { Bench } from './bench.ts';
import type { Earlier } from './bench-store.ts';
import { Misfits, useMisfits } from './fields.tsx';
import { Findings } from './findings.tsx';
import { ArenaForm, DuelForm } from './forms.tsx';
import { type Lab, useLab } from './use-lab.ts';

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
    const { hero, dragon } = duelSetup(settings);
    return localized((language) =>
      [hero, dragon].map(({ name, hp }) => `${nameIn(name, language)} ${formatNumber(hp, language)}`).join(', '),
    );
  }
  const { fighters = [], things = [] } = settings;
  const names = fighters.map(({ name }) => name);
  const who = names.length > 0 ? listOfNames(names, 3) : { ru: 'Бойцы по жребию', en: 'Rolled fighters' };
  return things.length > 0
    ? { ru: `${who.ru}; вещей: ${things.length}`, en: `${who.en}; things: ${things.length}` }
    : who;
}

/** What the user should know about the save, and the way back from a replacement. */
function SaveNotices({ lab }: { lab: Lab }): VNode {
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
            <p>{say({ ru: 'Числа заменены.', en: 'The numbers are replaced.' })}</p>
            <Button kind="quiet" onClick={() => goBack(displaced)}>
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
function EarlierNumbers({ lab }: { lab: Lab }): VNode | null {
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

const GAMES = (['dragon', 'arena'] as const).map((value) => ({ ...PLACES[value], value }));

const EXAMPLES = {
  dragon: { ru: 'hero: {hp: 500}\ndragon: {str: 250}', en: 'hero: {hp: 500}\ndragon: {str: 250}' },
  arena: { ru: 'имя;класс;здоровье;атака\nАня;эльф;90;18', en: 'name,class,hp,attack\nAnna,elf,90,18' },
};

const HELD_BACK = {
  field: {
    ru: 'Одно из чисел не подходит. Исправьте его, и шансы вернутся.',
    en: 'One of the numbers does not fit. Mend it, and the odds will be back.',
  },
  scenario: {
    ru: 'Сценарий не прочитан. Исправьте или уберите его, и шансы вернутся.',
    en: 'The scenario was not read. Mend it or remove it, and the odds will be back.',
  },
};

const TAKEN = {
  ru: 'Текст перенесён в числа выше: действуют именно они.',
  en: 'The text has been taken into the numbers above, and those are what counts.',
};

async function play(bench: Bench): Promise<void> {
  const session = bench.game === 'dragon' ? Session.start(dragon, bench.dragon) : Session.start(arena, bench.arena);
  location.assign(await linkTo(session.record()));
}

/** One game's numbers, and all that the lab finds about them. */
function Workshop({ lab }: { lab: Lab }): VNode {
  const { language, say } = useLanguage();
  const { reader, moveOver } = lab;
  const { bench, edit } = lab.store;
  const { game } = bench;
  const [hasMisfit, noteMisfit] = useMisfits();
  useDroppedFiles((files) => files.length > 0 && reader.give(files));
  const { notes, fault } = useMemo(
    () => verdictOf(() => (game === 'dragon' ? dragon.notes(bench.dragon) : arena.notes(bench.arena))),
    [bench],
  );
  const obstacle = hasMisfit ? HELD_BACK.field : reader.reading?.fault ? HELD_BACK.scenario : fault;
  const isReading = reader.held.length > 0;
  const save = async (): Promise<void> => {
    const { writeScenario } = await import('../../scenario/write.ts');
    download(`${game}.yaml`, writeScenario(game, bench[game], language));
  };
  return (
    <div class="lab">
      <section class="panel stack numbers">
        <h2>{say({ ru: 'Числа', en: 'The numbers' })}</h2>
        <Misfits.Provider key={lab.edition} value={noteMisfit}>
          {game === 'dragon' ? (
            <DuelForm bench={bench} edit={edit} />
          ) : (
            <ArenaForm bench={bench} edit={edit} replace={lab.replace} />
          )}
        </Misfits.Provider>
        <ScenarioInput reader={reader} example={say(EXAMPLES[game])}>
          {reader.text.trim() && !reader.held.some(isText) && <p class="muted">{say(TAKEN)}</p>}
          {moveOver && (
            <Button onClick={moveOver}>
              {say(
                game === 'dragon'
                  ? { ru: 'Прочитать как арену', en: 'Read it as an arena' }
                  : { ru: 'Прочитать как дуэль', en: 'Read it as a duel' },
              )}
            </Button>
          )}
        </ScenarioInput>
        <div class="row">
          <Button
            kind="primary"
            icon={PLACES[game].icon}
            off={obstacle !== undefined || isReading}
            onClick={() => play(bench)}
          >
            {say({ ru: 'Сыграть с этими числами', en: 'Play these numbers' })}
          </Button>
          <Button kind="quiet" icon="game-icons:scroll-unfurled" off={hasMisfit || isReading} onClick={save}>
            {say({ ru: 'Скачать сценарий', en: 'Download scenario' })}
          </Button>
          <Button kind="quiet" icon="game-icons:anticlockwise-rotation" onClick={lab.reset}>
            {say({ ru: 'Сбросить', en: 'Reset' })}
          </Button>
        </div>
        <EarlierNumbers lab={lab} />
      </section>
      <Fault text={obstacle} />
      {/* Hidden and not removed, so that the choices made in the panels outlast a slip of the hand. */}
      <div hidden={obstacle !== undefined}>{!fault && <Findings bench={bench} edit={edit} notes={notes} />}</div>
    </div>
  );
}

export function LabPage(): VNode {
  const { say } = useLanguage();
  const lab = useLab();
  const { game } = lab.store.bench;
  return (
    <div class="stack lab-page">
      <Choices
        legend={say({ ru: 'Какую игру изучаем', en: 'The game to study' })}
        choices={GAMES}
        value={game}
        onChange={lab.choose}
      />
      <SaveNotices lab={lab} />
      <Workshop key={game} lab={lab} />
    </div>
  );
}
