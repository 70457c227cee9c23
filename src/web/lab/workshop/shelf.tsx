import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { nameIn } from '../../../engine/names.ts';
import { MOST_CLASSES } from '../../../games/arena/fields.ts';
import { Figure } from '../../../views/arena/figure.tsx';
import { useLanguage } from '../../../views/language.ts';
import { Button } from '../../kit/controls.tsx';
import { Paged } from '../../kit/paged.tsx';
import type { Lab } from '../use-lab.ts';
import type { Design } from './use-design.ts';

const PAGE = 24;

const STARTS = [
  {
    settings: { elves: true },
    icon: 'game-icons:visored-helm',
    title: { ru: 'Три простых класса', en: 'Three plain classes' },
  },
  {
    settings: { pack: 'heroes' },
    icon: 'game-icons:spell-book',
    title: { ru: 'Герои сказок', en: 'Folk-tale heroes' },
  },
] as const;

const STARTED = { ru: 'Классы заменены.', en: 'The classes are replaced.' };

interface ShelfProps {
  readonly lab: Lab;
  readonly design: Design;
  readonly onChoose: (id: string) => void;
  readonly onInvent: () => void;
}

/** All the classes, to choose one from, and the ways to get more. */
export function Shelf({ lab, design: { pieces, chosen }, onChoose, onInvent }: ShelfProps): VNode {
  const { language, say } = useLanguage();
  const group = useId();
  const title = say({ ru: 'Классы', en: 'Classes' });
  const isFull = pieces.length >= MOST_CLASSES;
  return (
    <section class="panel stack class-shelf">
      <header class="row">
        <h2>{title}</h2>
        <Button kind="primary" icon="game-icons:anvil-impact" off={isFull} onClick={onInvent}>
          {say({ ru: 'Придумать класс', en: 'Invent a class' })}
        </Button>
      </header>
      {isFull && (
        <p class="muted">
          {say({
            ru: `Больше ${MOST_CLASSES} классов не бывает.`,
            en: `There can be at most ${MOST_CLASSES} classes.`,
          })}
        </p>
      )}
      <Paged
        key={pieces.length > PAGE && pieces.length}
        items={pieces}
        size={PAGE}
        opensAtEnd={pieces.at(-1) === chosen}
        nameOf={({ name }) => name}
      >
        {(page) => (
          <fieldset class="portraits" aria-label={title}>
            {page.map((piece, index) => (
              <label key={index} class="portrait" title={nameIn(piece.name, language)}>
                <input type="radio" name={group} checked={piece === chosen} onChange={() => onChoose(piece.id)} />
                <Figure classId={piece.id} look={piece.look} />
                <span class="name">{nameIn(piece.name, language)}</span>
              </label>
            ))}
          </fieldset>
        )}
      </Paged>
      <div class="row starts">
        <span class="muted">{say({ ru: 'Начать заново:', en: 'Start from:' })}</span>
        {STARTS.map(({ settings, icon, title }) => (
          <Button key={title.en} kind="quiet" icon={icon} onClick={() => lab.replace(settings, STARTED)}>
            {say(title)}
          </Button>
        ))}
      </div>
    </section>
  );
}
