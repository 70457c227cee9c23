import './lab.css';
import './findings.css';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { arena } from '../../games/arena/game.ts';
import { dragon } from '../../games/dragon/game.ts';
import { duelSetup, duelWarnings } from '../../games/dragon/settings.ts';
import type { Design } from '../../play/design-link.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { PLACES } from '../../views/places.ts';
import { Button, type Choice, Choices } from '../kit/controls.tsx';
import { useDroppedFiles } from '../kit/files.ts';
import { ScenarioInput, verdictOf } from '../scenario/scenario-input.tsx';
import { isText } from '../scenario/use-scenario.ts';
import { ArenaForm } from './arena-form.tsx';
import type { Bench, Edit } from './bench.ts';
import { DuelForm } from './duel-form.tsx';
import { Misfits, useMisfits } from './fields.tsx';
import { Findings } from './findings.tsx';
import { hasFewerMoves } from './monster/draft.ts';
import { Bestiary } from './monster/identity.tsx';
import { EarlierNumbers, SaveNotices } from './saves.tsx';
import { DownloadButton, play, SendButton } from './sharing.tsx';
import { type Room, useAddress } from './use-address.ts';
import { type Lab, useLab } from './use-lab.ts';
import { Workshop } from './workshop/workshop.tsx';

const WORKSHOP = { title: { ru: 'Мастерская', en: 'Workshop' }, icon: 'game-icons:anvil-impact' } as const;

const ROOMS: readonly Choice<Room>[] = [
  { ...PLACES.dragon, value: 'dragon' },
  { ...PLACES.arena, value: 'arena' },
  { ...WORKSHOP, value: 'workshop' },
];

const EXAMPLES = {
  dragon: { ru: 'hero: {hp: 500}\ndragon: {str: 250}', en: 'hero: {hp: 500}\ndragon: {str: 250}' },
  arena: { ru: 'имя;класс;здоровье;атака\nАня;эльф;90;18', en: 'name,class,hp,attack\nAnna,elf,90,18' },
};

const HELD_BACK = {
  field: {
    ru: 'Одно из значений не подходит. Исправьте его, и шансы вернутся.',
    en: 'One of the values does not fit. Mend it, and the odds will be back.',
  },
  monster: {
    ru: 'В ходах или фазах что-то не сходится. Исправьте отмеченное, и шансы вернутся.',
    en: 'The moves and phases do not agree. Mend what is marked, and the odds will be back.',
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

const PRUNED = {
  ru: 'С таким значением часть ходов никогда не случится, и они убраны.',
  en: 'With this value some moves can never happen, and they are removed.',
};

/** One game's numbers, and all that the lab finds about them. */
function Numbers({ lab, onWorkshop }: { lab: Lab; onWorkshop: () => void }): VNode {
  const { say } = useLanguage();
  const { reader, moveOver } = lab;
  const { bench, edit } = lab.store;
  const { game } = bench;
  const [hasMisfit, noteMisfit] = useMisfits();
  const { notes, fault } = useMemo(
    () => verdictOf(() => (game === 'dragon' ? duelWarnings(duelSetup(bench.dragon)) : arena.notes(bench.arena))),
    [bench],
  );
  const isDraft = game === 'dragon' && fault !== undefined;
  const ofSettings = isDraft ? HELD_BACK.monster : fault;
  const obstacle = hasMisfit ? HELD_BACK.field : reader.reading?.fault ? HELD_BACK.scenario : ofSettings;
  const studied = useRef<Bench>(undefined);
  if (!fault) studied.current = bench;
  const isReading = reader.held.length > 0;
  const design: Design = game === 'dragon' ? { game, settings: bench.dragon } : { game, settings: bench.arena };
  // A tuned chance or threshold of 0% or 100% takes moves away, so the monster as it was is kept.
  const applyTuned: Edit = (change) => {
    const tuned = change(bench).dragon;
    if (hasFewerMoves(tuned, bench.dragon)) lab.replace(tuned, PRUNED);
    else edit(change);
  };
  return (
    <div class="lab">
      <section class="panel stack numbers">
        <h2>{say({ ru: 'Числа', en: 'The numbers' })}</h2>
        {game === 'arena' && (
          <Button icon={WORKSHOP.icon} onClick={onWorkshop}>
            {say({ ru: 'Придумать свой класс', en: 'Invent your own class' })}
          </Button>
        )}
        {game === 'dragon' && <Bestiary lab={lab} />}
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
            onClick={() => (game === 'dragon' ? play(dragon, bench.dragon) : play(arena, bench.arena))}
          >
            {say({ ru: 'Сыграть с этими числами', en: 'Play these numbers' })}
          </Button>
          <SendButton kind="quiet" design={design} off={obstacle !== undefined || isReading} />
          <DownloadButton design={design} off={hasMisfit || isDraft || isReading} />
          <Button kind="quiet" icon="game-icons:anticlockwise-rotation" onClick={lab.reset}>
            {say({ ru: 'Сбросить', en: 'Reset' })}
          </Button>
        </div>
        <EarlierNumbers lab={lab} />
      </section>
      <Fault text={obstacle} />
      {/* Hidden and not removed, so that the choices made in the panels outlast a slip of the hand. */}
      <div hidden={obstacle !== undefined}>
        {studied.current && <Findings bench={studied.current} edit={applyTuned} notes={notes} />}
      </div>
    </div>
  );
}

export function LabPage(): VNode {
  const { say } = useLanguage();
  const lab = useLab();
  const { room, enter, fault, dismiss } = useAddress(lab);
  useDroppedFiles((files) => files.length > 0 && lab.reader.give(files));
  return (
    <div class="stack lab-page">
      <Choices legend={say({ ru: 'Что изучаем', en: 'What to study' })} choices={ROOMS} value={room} onChange={enter} />
      <SaveNotices lab={lab} />
      {fault && (
        <div class="notice error row" role="alert">
          <p>{say(fault)}</p>
          <Button kind="quiet" onClick={dismiss}>
            {say({ ru: 'Закрыть', en: 'Close' })}
          </Button>
        </div>
      )}
      {room === 'workshop' ? (
        <Workshop lab={lab} />
      ) : (
        <Numbers key={room} lab={lab} onWorkshop={() => enter('workshop')} />
      )}
    </div>
  );
}
