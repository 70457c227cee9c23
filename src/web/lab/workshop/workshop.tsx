import './workshop.css';
import './heat-map.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../../engine/errors.ts';
import type { Game, GameTypes } from '../../../engine/game.ts';
import type { Localized } from '../../../engine/language.ts';
import { nameIn } from '../../../engine/names.ts';
import { arena as arenaGame } from '../../../games/arena/game.ts';
import { draft } from '../../../games/draft/game.ts';
import { useLanguage } from '../../../views/language.ts';
import { Fault } from '../../../views/parts.tsx';
import { PLACES } from '../../../views/places.ts';
import { Button } from '../../kit/controls.tsx';
import { ScenarioInput } from '../../scenario/scenario-input.tsx';
import { Misfits, useMisfits } from '../fields.tsx';
import { EarlierNumbers } from '../saves.tsx';
import { DownloadButton, play, SendButton } from '../sharing.tsx';
import type { Lab } from '../use-lab.ts';
import { BalancePanel } from './balance-panel.tsx';
import { duelOf, meleeOf, teamBattleOf } from './battles.ts';
import { aboutPiece, invented, type Piece } from './classes.ts';
import { Editor } from './editor.tsx';
import { Gist, Rivals, WhoBeatsWhom } from './match-ups.tsx';
import { Shelf } from './shelf.tsx';
import { useDesign } from './use-design.ts';
import { useMatchUps } from './use-match-ups.ts';

const EXAMPLE = {
  ru: 'классы:\n  Упырь: {вампиризм: 60%}',
  en: 'classes:\n  Ghoul: {drain: 60%}',
};
const MISFIT = {
  ru: 'Одно из полей заполнено с ошибкой. Исправьте его, и шансы вернутся.',
  en: 'One of the fields does not fit. Mend it, and the odds will be back.',
};

/** Where classes are invented, compared, evened, watched and sent. They are the Arena tab's classes too. */
export function Workshop({ lab }: { lab: Lab }): VNode {
  const { language, say } = useLanguage();
  const design = useDesign(lab);
  const { arena, pieces, chosen } = design;
  const [hasMisfit, noteMisfit] = useMisfits();
  const box = useRef<HTMLDivElement>(null);
  const job = useMatchUps(design);
  const shown = hasMisfit ? { answer: undefined, fault: undefined, isBusy: false } : job;
  // The fields start afresh for each class that is taken in hand, and not when it is only renamed.
  const [turn, setTurn] = useState({ count: 0, isNew: false, edition: lab.edition });
  const [refusal, setRefusal] = useState<{ text: Localized; of: unknown }>();

  const takeUp = (id: string, isNew = false): void => {
    design.choose(id);
    setTurn({ count: turn.count + 1, isNew, edition: lab.edition });
  };
  const invent = (name: string, model?: Piece): void =>
    design.change((all, settings) => {
      const piece = invented(name, settings, all, model);
      takeUp(piece.id, true);
      return [...all, piece];
    });
  const remove = (): void => {
    box.current?.querySelector('button')?.focus({ preventScroll: true });
    design.change(
      (all) => (all.length > 1 ? all.filter(({ id }) => id !== chosen.id) : all),
      aboutPiece(chosen, (name) => ({ ru: `Класс «${name}» удалён.`, en: `The class "${name}" is deleted.` })),
    );
  };
  const watch = <T extends GameTypes>(game: Game<T>, settings: T['settings']): void => {
    play(game, settings).catch((error: unknown) => {
      if (!(error instanceof TiltyardError)) throw error;
      setRefusal({ text: error.text, of: arena });
    });
  };
  const { classes, pack, elves, fatigue, things } = arena;

  return (
    <div ref={box} class="lab workshop">
      <Shelf
        lab={lab}
        design={design}
        onChoose={takeUp}
        onInvent={() => invent(say({ ru: 'Новый класс', en: 'New class' }))}
      />
      <Misfits.Provider key={`${lab.edition} ${turn.count}`} value={noteMisfit}>
        <Editor
          design={design}
          isNew={turn.isNew && turn.edition === lab.edition}
          onCopy={() => invent(nameIn(chosen.name, language), chosen)}
          onDelete={remove}
        />
      </Misfits.Provider>
      <div class="stack workshop-findings">
        {hasMisfit && <p class="notice">{say(MISFIT)}</p>}
        <Rivals design={design} job={shown} />
        {pieces.length > 1 && (
          <>
            <WhoBeatsWhom
              design={design}
              job={shown}
              onDuel={(two) => hasMisfit || watch(arenaGame, duelOf(arena, two))}
            />
            <BalancePanel design={design} off={hasMisfit} />
          </>
        )}
      </div>
      <section class="panel stack workshop-more">
        <h2>{say({ ru: 'Ещё с этими классами', en: 'More with these classes' })}</h2>
        <div class="row">
          <Button
            icon="game-icons:flying-flag"
            off={hasMisfit}
            onClick={() => watch(arenaGame, teamBattleOf(arena, pieces, chosen))}
          >
            {say({ ru: 'Бой команд', en: 'Team battle' })}
          </Button>
          <Button
            icon={PLACES.draft.icon}
            off={hasMisfit}
            onClick={() => watch(draft, { classes, pack, elves, fatigue, things })}
          >
            {say(PLACES.draft.title)}
          </Button>
          <DownloadButton design={{ game: 'arena', settings: arena }} off={hasMisfit} />
        </div>
        <h3>{say({ ru: 'Классы из файла', en: 'Classes from a file' })}</h3>
        <ScenarioInput reader={lab.reader} example={say(EXAMPLE)} />
        <EarlierNumbers lab={lab} />
      </section>
      <div class="dock">
        <Fault text={refusal?.of === arena ? refusal.text : undefined} />
        <Gist design={design} job={shown} />
        <Button
          kind="primary"
          icon={PLACES.arena.icon}
          off={hasMisfit}
          onClick={() => watch(arenaGame, meleeOf(arena, pieces, chosen))}
        >
          {say({ ru: 'Смотреть бой', en: 'Watch a battle' })}
        </Button>
        <SendButton design={{ game: 'arena', settings: arena, class: chosen.id }} off={hasMisfit} />
      </div>
    </div>
  );
}
