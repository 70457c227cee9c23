import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { arena } from '../../games/arena/game.ts';
import { dragon } from '../../games/dragon/game.ts';
import { Session } from '../../play/session.ts';
import { Fault } from '../../views/fault.tsx';
import { useLanguage } from '../../views/language.ts';
import { PLACES } from '../../views/places.ts';
import { Button } from '../kit/button.tsx';
import { Choices } from '../kit/choices.tsx';
import { download } from '../kit/files.ts';
import { linkTo } from '../kit/links.ts';
import { useDroppedFiles } from '../kit/use-dropped-files.ts';
import { verdictOf } from '../scenario/notes.tsx';
import { ScenarioInput } from '../scenario/scenario-input.tsx';
import { useScenario } from '../scenario/use-scenario.ts';
import { ArenaForm } from './arena-form.tsx';
import { type Bench, FRESH_BENCH, loadBench, saveBench } from './bench.ts';
import { DuelForm } from './duel-form.tsx';
import { Findings } from './findings.tsx';
import type { Edit } from './number-field.tsx';
import './lab.css';
import './findings.css';

const GAMES = (['dragon', 'arena'] as const).map((value) => ({ ...PLACES[value], value }));

const EXAMPLES = {
  dragon: { ru: 'hero: {hp: 500}\ndragon: {str: 250}', en: 'hero: {hp: 500}\ndragon: {str: 250}' },
  arena: { ru: 'имя;класс;здоровье;атака\nАня;эльф;90;18', en: 'name,class,hp,attack\nAnna,elf,90,18' },
};

const NOT_SAVED = {
  ru: 'Браузер не даёт сохранить эти числа. Скачайте сценарий, прежде чем уйти со страницы.',
  en: 'The browser will not save these numbers. Download the scenario before you leave the page.',
};

async function play(bench: Bench): Promise<void> {
  const session = bench.game === 'dragon' ? Session.start(dragon, bench.dragon) : Session.start(arena, bench.arena);
  location.assign(await linkTo(session.record()));
}

/** One game's numbers, and all that the lab finds about them. */
function Workshop({ bench, edit }: { bench: Bench; edit: Edit }): VNode {
  const { language, say } = useLanguage();
  const { game } = bench;
  // When all the numbers are replaced, the fields start afresh, without what was half typed in them.
  const [edition, setEdition] = useState(0);
  const replace = (settings: Bench[Bench['game']]): void => {
    edit((old) => ({ ...old, [game]: settings }));
    setEdition((last) => last + 1);
  };
  const reader = useScenario(game, ({ settings }) => replace(settings));
  useDroppedFiles(reader.give);
  const { notes, fault } = useMemo(
    () => verdictOf(() => (game === 'dragon' ? dragon.notes(bench.dragon) : arena.notes(bench.arena))),
    [bench],
  );
  const reset = (): void => {
    reader.give([]);
    replace(FRESH_BENCH[game]);
  };
  const save = async (): Promise<void> => {
    const { writeScenario } = await import('../../scenario/write.ts');
    download(`${game}.yaml`, writeScenario(game, bench[game], language));
  };
  const Form = game === 'dragon' ? DuelForm : ArenaForm;
  return (
    <div class="lab">
      <section class="panel stack numbers">
        <h2>{say({ ru: 'Числа', en: 'The numbers' })}</h2>
        <Form key={edition} bench={bench} edit={edit} />
        <ScenarioInput reader={reader} example={say(EXAMPLES[game])} />
        <div class="row">
          <Button kind="primary" icon={PLACES[game].icon} off={fault !== undefined} onClick={() => play(bench)}>
            {say({ ru: 'Сыграть с этими числами', en: 'Play these numbers' })}
          </Button>
          <Button kind="quiet" icon="game-icons:scroll-unfurled" onClick={save}>
            {say({ ru: 'Скачать сценарий', en: 'Download scenario' })}
          </Button>
          <Button kind="quiet" icon="game-icons:anticlockwise-rotation" onClick={reset}>
            {say({ ru: 'Сбросить', en: 'Reset' })}
          </Button>
        </div>
      </section>
      {fault ? <Fault text={fault} /> : <Findings bench={bench} edit={edit} notes={notes} />}
    </div>
  );
}

export function LabPage(): VNode {
  const { say } = useLanguage();
  const [{ bench, isSaved }, setState] = useState(() => ({ bench: loadBench(), isSaved: true }));
  const edit: Edit = (change) =>
    setState((old) => {
      const changed = change(old.bench);
      return { bench: changed, isSaved: saveBench(changed) };
    });
  return (
    <div class="stack lab-page">
      <Choices
        legend={say({ ru: 'Какую игру изучаем', en: 'The game to study' })}
        choices={GAMES}
        value={bench.game}
        onChange={(game) => edit((old) => ({ ...old, game }))}
      />
      {!isSaved && <Fault text={NOT_SAVED} />}
      <Workshop key={bench.game} bench={bench} edit={edit} />
    </div>
  );
}
