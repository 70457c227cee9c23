import type { ComponentChildren, VNode } from 'preact';
import type { Localized } from '../engine/language.ts';
import { GROUPS, type GroupId, TAGLINE } from '../play/groups.ts';
import { ArenaCover, LifeboatCover, SagaCover } from './art/covers.tsx';
import { DuelPicture } from './art/duel-picture.tsx';
import { useLanguage } from './language.ts';
import { BranchLinks } from './navigation.tsx';
import { Icon, PageTitle } from './parts.tsx';
import {
  BESTIARY_FRAGMENT,
  DAILY_FRAGMENT,
  PLACES,
  type Place,
  type PlaceId,
  SITE_NAME,
  VOYAGE_FRAGMENT,
  WORKSHOP_FRAGMENT,
} from './places.ts';

/** The draft and the random battle are told of with the arena. */
type Described = Exclude<PlaceId, 'draft' | 'random'>;

const ABOUT: Readonly<Record<Described, Localized>> = {
  lifeboat: {
    ru: 'Шестеро в лодке, и грести не хочет никто. Деритесь за места, гребите и лечитесь. А в плавании нужно довезти всех до берега сквозь волны.',
    en: 'Six in a boat, and nobody wants to row. Fight for seats, row and heal. On a voyage, you must bring everyone ashore through the waves.',
  },
  dragon: {
    ru: 'Меч, щит и одно зелье против змея. Подсказка знает точный шанс каждого хода, а разбор скажет, кто виноват: вы или кости.',
    en: 'A sword, a shield and one potion against a wyrm. The hint knows the exact odds of every move, and the review tells you whom to blame: yourself or the dice.',
  },
  arena: {
    ru: 'Десять бойцов, случайные доспехи и один победитель. Смотрите бой удар за ударом. А в драфте наберите команду лучше, чем компьютер.',
    en: 'Ten fighters, armour by lot and one winner. Watch the battle blow by blow. In the draft, pick a better team than the computer does.',
  },
  saga: {
    ru: 'Три игры в одной, на четверть часа: переплывите море, выиграйте турнир и одолейте трёх чудищ. Каждый день новая сага, одна на всех.',
    en: 'The three games in one, for a quarter of an hour: cross the sea, win the tournament and face three monsters. Each day brings a new saga, the same for everyone.',
  },
  tournament: {
    ru: 'Для класса или компании: проектор и телефоны. Здесь же драфт вдвоём.',
    en: 'For a class or a party: a projector and phones. The draft for two is here too.',
  },
  ladder: { ru: 'Кто сильнее всех на общей арене.', en: 'Who is the strongest in the shared arena.' },
  fighter: {
    ru: 'Дайте бойцу имя и выпустите его против бойцов других гостей.',
    en: "Name a fighter and send them against other visitors' own.",
  },
  lab: {
    ru: 'Шансы и баланс: меняйте числа, придумывайте чудищ, открывайте свои сценарии.',
    en: 'Odds and balance: change any number, invent a monster or open your scenario file.',
  },
};

const VOYAGE: Place = {
  path: PLACES.lifeboat.path + VOYAGE_FRAGMENT,
  title: { ru: 'В плавание', en: 'Go on a voyage' },
  icon: 'game-icons:big-wave',
};

const BESTIARY: Place = {
  path: PLACES.dragon.path + BESTIARY_FRAGMENT,
  title: { ru: 'Бестиарий', en: 'Bestiary' },
  icon: 'game-icons:spell-book',
};

const DAILY_SAGA: Place = {
  path: PLACES.saga.path + DAILY_FRAGMENT,
  title: { ru: 'Сага дня', en: "The day's saga" },
  icon: 'game-icons:sunrise',
};

const WORKSHOP: Place = {
  path: PLACES.lab.path + WORKSHOP_FRAGMENT,
  title: { ru: 'Свой класс', en: 'Your own class' },
  icon: 'game-icons:anvil-impact',
};

const ABOUT_WORKSHOP: Localized = {
  ru: 'Придумайте класс бойцов в мастерской и уравняйте его с другими.',
  en: 'Make a class of fighters in the workshop, and even it with the others.',
};

interface TaleProps {
  readonly place: Described;
  readonly call: Localized;
  readonly picture: VNode;
  /** A second way in, on the same page. */
  readonly also?: Place;
}

function Tale({ place, call, picture, also }: TaleProps): VNode {
  const { say } = useLanguage();
  return (
    <li class={`panel tale tale-${place}`}>
      {picture}
      <div class="tale-text">
        <h3>{say(PLACES[place].title)}</h3>
        <p>{say(ABOUT[place])}</p>
        <div class="row">
          <a class="button primary" href={PLACES[place].path}>
            <Icon name={PLACES[place].icon} />
            {say(call)}
          </a>
          {also && (
            <a class="button quiet" href={also.path}>
              <Icon name={also.icon} />
              {say(also.title)}
            </a>
          )}
          <BranchLinks of={place} />
        </div>
      </div>
    </li>
  );
}

function Signpost({ to, about }: { to: Place; about: Localized }): VNode {
  const { say } = useLanguage();
  return (
    <li class="signpost">
      <a class="card" href={to.path}>
        <Icon name={to.icon} />
        <strong>{say(to.title)}</strong>
        <small>{say(about)}</small>
      </a>
    </li>
  );
}

function Group({ id, children }: { id: GroupId; children: ComponentChildren }): VNode {
  const { say } = useLanguage();
  return (
    <section class={`group group-${id}`}>
      <h2>{say(GROUPS[id])}</h2>
      <ul>{children}</ul>
    </section>
  );
}

export function Home(): VNode {
  const { say } = useLanguage();
  return (
    <>
      <PageTitle title={say(SITE_NAME)}>{say(TAGLINE)}</PageTitle>
      <div class="groups">
        <Group id="play">
          <Tale
            place="lifeboat"
            call={{ ru: 'Сесть на вёсла', en: 'Take the oars' }}
            picture={<LifeboatCover />}
            also={VOYAGE}
          />
          <Tale
            place="dragon"
            call={{ ru: 'Войти в пещеру', en: 'Enter the cave' }}
            picture={<DuelPicture />}
            also={BESTIARY}
          />
          <Tale place="arena" call={{ ru: 'Смотреть бой', en: 'Watch a battle' }} picture={<ArenaCover />} />
          <Tale place="saga" call={{ ru: 'В путь', en: 'Set out' }} picture={<SagaCover />} also={DAILY_SAGA} />
        </Group>
        <Group id="together">
          <Signpost to={PLACES.tournament} about={ABOUT.tournament} />
          <Signpost to={PLACES.ladder} about={ABOUT.ladder} />
          <Signpost to={PLACES.fighter} about={ABOUT.fighter} />
        </Group>
        <Group id="design">
          <Signpost to={PLACES.lab} about={ABOUT.lab} />
          <Signpost to={WORKSHOP} about={ABOUT_WORKSHOP} />
        </Group>
      </div>
    </>
  );
}
