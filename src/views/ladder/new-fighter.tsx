import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { OFFERS } from '../../games/arena/builds.ts';
import { CLASS_IDS, CLASSES, isClassId } from '../../games/arena/classes.ts';
import { Figure } from '../arena/figure.tsx';
import { useLanguage } from '../language.ts';
import { Fault, Icon, PageTitle } from '../parts.tsx';
import { PLACES } from '../places.ts';
import { BuildSheet, points, typedIn } from './build-sheet.tsx';
import { CLASS_LOOKS, Stable, Ticket } from './parts.tsx';
import type { RankedFighter } from './schemas.ts';

interface NewFighterProps {
  readonly stable: readonly RankedFighter[];
  /** What was posted, when the form comes back with a fault. */
  readonly form?: Readonly<Record<string, string>>;
  readonly fault?: Localized;
}

const CUSTOMS: readonly Localized[] = [
  {
    ru: 'На арену выходят десятеро: ваш боец, бойцы других гостей и, если их мало, местные задиры.',
    en: "Ten enter the arena: your fighter, other visitors' fighters and, if those are few, the house's own.",
  },
  {
    ru: 'Перед каждым боем всем достаётся от одной до четырёх случайных вещей.',
    en: 'Before each battle, everyone is dealt one to four things at random.',
  },
  {
    ru: 'Чем дольше боец продержался, тем выше его рейтинг. Сражается он и без вас, когда его вызывают другие.',
    en: 'The longer a fighter lasts, the higher its rating. It also fights while you are away, when others challenge it.',
  },
  {
    ru: 'Регистрации нет: боец привязан к этому браузеру. Перенести его в другой можно по ссылке с его страницы.',
    en: "There is no sign-up: this browser owns the fighter, and a link on the fighter's page moves it to another.",
  },
];

function EnlistForm({ form = {} }: Pick<NewFighterProps, 'form'>): VNode {
  const { say } = useLanguage();
  const chosen = isClassId(form.class) ? form.class : CLASS_IDS[0];
  return (
    // The browser's own check would trip, unseen, on the hidden fields of a class that was not chosen.
    <form
      class="panel stack enlist"
      method="post"
      action={PLACES.fighter.path}
      noValidate
      data-returned={form.name !== undefined || undefined}
    >
      <h2>{say({ ru: 'Новый боец', en: 'A new fighter' })}</h2>
      <label class="field">
        <strong>{say({ ru: 'Имя', en: 'Name' })}</strong>
        <input name="name" value={form.name} maxLength={LIMITS.nameLength} autocomplete="off" required />
      </label>
      <fieldset class="choices">
        <legend>{say({ ru: 'Класс', en: 'Class' })}</legend>
        {CLASS_IDS.map((id) => (
          <label key={id} class="choice">
            <input type="radio" name="class" value={id} checked={id === chosen} />
            <Figure classId={id} />
            <strong>{say(CLASSES[id].label)}</strong>
            <small>{say(CLASS_LOOKS[id].gift)}</small>
          </label>
        ))}
      </fieldset>
      {CLASS_IDS.map((id) => (
        <fieldset key={id} class={`sheet sheet-${id}`}>
          <legend>
            {say(CLASSES[id].label)}: {say(points(OFFERS[id].budget))} {say({ ru: 'на подготовку', en: 'to spend' })}
          </legend>
          <div data-sheet={id}>
            <BuildSheet classId={id} typed={typedIn(form, id)} />
          </div>
        </fieldset>
      ))}
      <Ticket />
      <button type="submit" class="button primary">
        <Icon name="game-icons:crossed-swords" />
        {say({ ru: 'Выйти на арену', en: 'Enter the arena' })}
      </button>
    </form>
  );
}

export function NewFighter({ stable, form, fault }: NewFighterProps): VNode {
  const { say } = useLanguage();
  return (
    <>
      <PageTitle title={say(PLACES.fighter.title)}>
        {say({
          ru: 'Дайте имя, выберите класс и потратьте очки',
          en: 'Give a name, pick a class and spend the points',
        })}
      </PageTitle>
      <div class="spread">
        <div class="stack">
          <Fault text={fault} />
          <Stable fighters={stable} />
          <EnlistForm form={form} />
        </div>
        <section class="panel">
          <h2>{say({ ru: 'Обычаи арены', en: 'Customs of the arena' })}</h2>
          <ol class="customs">
            {CUSTOMS.map((custom) => (
              <li key={custom.en}>{say(custom)}</li>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}
