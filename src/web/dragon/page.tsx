import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dragon } from '../../games/dragon/game.ts';
import { DUEL_FIELDS } from '../../games/dragon/settings.ts';
import type { DuelTypes } from '../../games/dragon/types.ts';
import { duelPlayer, type Policy } from '../../lab/duel/policy.ts';
import { duelCoach } from '../../play/coach.ts';
import type { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import type { Choice } from '../kit/controls.tsx';
import { Button } from '../kit/controls.tsx';
import { Ending } from '../kit/ending.tsx';
import { Log } from '../kit/log.tsx';
import { Modes } from '../kit/modes.tsx';
import { Notices } from '../kit/notices.tsx';
import { Rules } from '../kit/rules.tsx';
import type { Table } from '../kit/table.ts';
import { HintsButton, Toolbar, UndoButton } from '../kit/toolbar.tsx';
import { useDroppedRecord } from '../kit/use-dropped-files.ts';
import { useTable } from '../kit/use-table.ts';
import { useAutoPlay } from './auto-play.ts';
import { MODES, modeOf, settingsOf } from './modes.ts';
import { type Advice, Moves } from './moves.tsx';
import { NewDuel } from './new-duel.tsx';
import { Review } from './review.tsx';
import { DUEL_RULES_TEXT } from './rules.ts';
import { DuelScene } from './scene.tsx';
import { DRAGON_KEYS, heroKeys, StatBlock } from './stats.tsx';

const ENDINGS = {
  hero: { ru: 'Победа!', en: 'Victory!' },
  dragon: { ru: 'Поражение', en: 'Defeat' },
  draw: { ru: 'Ничья', en: 'A draw' },
};

const AUTO_PLAYS: readonly Choice<Policy>[] = [
  { value: 'best', title: { ru: 'Авто: лучшие ходы', en: 'Auto: best moves' } },
  { value: 'attack', title: { ru: 'Авто: напролом', en: 'Auto: always strike' } },
];

const ESTIMATED = {
  ru: 'Дуэль слишком велика для точного расчёта: шансы приблизительные, а лучший ход выбран на глаз.',
  en: 'The duel is too large to solve exactly: the chances are estimates, and the best move is a rule of thumb.',
};

function adviceFor(session: Session<DuelTypes>): Advice {
  const coach = duelCoach(session.setup);
  const state = session.view();
  return { exact: coach.exact, best: coach.best(state), chances: coach.hint(state) };
}

export function DuelPage({ table }: { table: Table<DuelTypes> }): VNode {
  const { say } = useLanguage();
  useTable(table);
  useDroppedRecord(table);
  const { session } = table;
  const { setup, outcome } = session;
  const isOver = outcome !== 'unfinished';
  const hasReview = isOver && session.moves.length > 0;
  const [wantsHints, setWantsHints] = useState(false);
  const [isSettingUp, setSettingUp] = useState(false);
  const [policy, setPolicy] = useAutoPlay(table);
  const advice = useMemo(() => (wantsHints && !isOver ? adviceFor(session) : undefined), [wantsHints, table.beat]);
  const isEstimated = (advice || policy === 'best') && !duelPlayer(setup).exact;
  const opening = MODES.find(({ value }) => value === modeOf(setup))?.about;

  return (
    <>
      <Notices table={table} />
      <Modes modes={MODES} current={modeOf(setup)} onStart={(mode) => table.deal(settingsOf(mode))} />
      <div class="game">
        <div class="stack">
          <DuelScene table={table}>
            {isOver && (
              <Ending title={say(ENDINGS[outcome])} onAgain={() => table.deal(setup)}>
                {hasReview && (
                  <Button onClick={() => document.getElementById('review')?.focus()}>
                    {say({ ru: 'Разбор ↓', en: 'Review ↓' })}
                  </Button>
                )}
              </Ending>
            )}
          </DuelScene>
          <Moves
            setup={setup}
            state={session.view()}
            isOver={isOver}
            advice={advice}
            onMove={(move) => table.play(move)}
          />
          <div class="helpers">
            <HintsButton isOn={wantsHints} onChange={setWantsHints} />
            <UndoButton table={table} />
            {AUTO_PLAYS.map(({ value, title }) => (
              <Button
                key={value}
                kind="quiet"
                icon="game-icons:play-button"
                off={isOver}
                pressed={policy === value}
                onClick={() => setPolicy(policy === value ? undefined : value)}
              >
                {say(title)}
              </Button>
            ))}
          </div>
          {[...dragon.notes(setup), ...(isEstimated ? [ESTIMATED] : [])].map((note) => (
            <p key={note.en} class="notice">
              {say(note)}
            </p>
          ))}
        </div>
        <Log lines={table.lines} opening={opening} />
      </div>
      <Toolbar table={table} onNewGame={() => setSettingUp(true)}>
        <Button kind="quiet" icon="game-icons:quill-ink" onClick={() => setSettingUp(true)}>
          {say({ ru: 'Изменить числа', en: 'Edit numbers' })}
        </Button>
      </Toolbar>
      <div class="stack afterword">
        {hasReview && <Review session={session} />}
        <div class="duel-facts">
          <StatBlock fields={DUEL_FIELDS.hero} keys={heroKeys(setup.rules)} values={setup.hero} />
          <StatBlock fields={DUEL_FIELDS.dragon} keys={DRAGON_KEYS} values={setup.dragon} />
          <Rules points={DUEL_RULES_TEXT[setup.rules]} />
        </div>
      </div>
      {isSettingUp && <NewDuel table={table} onClose={() => setSettingUp(false)} />}
    </>
  );
}
