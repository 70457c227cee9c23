import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { arena } from '../../games/arena/game.ts';
import { dragon } from '../../games/dragon/game.ts';
import { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { PLACES } from '../../views/places.ts';
import { Button, Choices } from '../kit/controls.tsx';
import { download, useDroppedFiles } from '../kit/files.ts';
import { linkTo } from '../kit/links.ts';
import { verdictOf } from '../scenario/notes.tsx';
import { ScenarioInput } from '../scenario/scenario-input.tsx';
import { isText } from '../scenario/sources.ts';
import { ArenaForm } from './arena-form.tsx';
import type { Bench } from './bench.ts';
import { DuelForm } from './duel-form.tsx';
import { Findings } from './findings.tsx';
import { EarlierNumbers, SaveNotices } from './keeping.tsx';
import { Misfits, useMisfits } from './number-field.tsx';
import { type Lab, useLab } from './use-lab.ts';
import './lab.css';
import './findings.css';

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
