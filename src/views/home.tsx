import type { VNode } from 'preact';
import type { Localized } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import { ArenaCover, LifeboatCover } from './art/covers.tsx';
import { DuelPicture } from './art/duel-picture.tsx';
import { useLanguage } from './language.ts';
import { Icon, PageTitle } from './parts.tsx';
import { BESTIARY_FRAGMENT, PLACES, type PlaceId, SITE_NAME, VOYAGE_FRAGMENT, WORKSHOP_FRAGMENT } from './places.ts';

const ABOUT: Readonly<Record<PlaceId, Localized>> = {
  dragon: {
    ru: 'Меч, щит и одно зелье против змея, который то спит, то плюётся огнём. Подсказка знает точный шанс каждого хода, а разбор скажет, кто виноват: вы или кости.',
    en: 'A sword, a shield and one potion against a wyrm who either naps or spits fire. The hint knows the exact odds of every move, and the review tells you whom to blame: yourself or the dice.',
  },
  lifeboat: {
    ru: 'Шестеро в лодке, и грести не хочет никто. Деритесь за места, гребите и лечитесь. А в плавании нужно довезти всех до берега сквозь волны.',
    en: 'Six in a boat, and nobody wants to row. Fight for seats, row and heal. On a voyage, you must bring everyone ashore through the waves.',
  },
  arena: {
    ru: 'Десять бойцов, случайные доспехи и один победитель. Смотрите бой удар за ударом.',
    en: 'Ten fighters, armour by lot and one winner. Watch the battle blow by blow.',
  },
  saga: {
    ru: 'Три игры в одной, на четверть часа: переплывите море, выиграйте турнир и одолейте трёх чудищ. Каждый день — новая сага, одна на всех.',
    en: 'The three games in one, for a quarter of an hour: cross the sea, win the tournament and face three monsters. Each day brings a new saga, the same for everyone.',
  },
  draft: {
    ru: 'Наберите команду и снарядите её лучше, чем компьютер.',
    en: 'Pick a team and arm it better than the computer does.',
  },
  tournament: {
    ru: 'Турнир для класса или компании: проектор, телефоны и четверть часа. Здесь же драфт вдвоём.',
    en: 'A tournament for a class or a party: a projector, phones and a quarter of an hour. The draft for two is here too.',
  },
  fighter: {
    ru: 'Дайте бойцу имя и выпустите его против бойцов других гостей.',
    en: "Name a fighter and send them against other visitors' own.",
  },
  random: {
    ru: 'Готовый бой на своей странице: состав, удары и победитель.',
    en: 'A finished battle on a page of its own: roster, blows and winner.',
  },
  ladder: { ru: 'Кто сильнее всех на общей арене.', en: 'Who is the strongest in the shared arena.' },
  lab: {
    ru: 'Измените любое число и посмотрите, что станет с шансами.',
    en: 'Change any number and see what it does to the odds.',
  },
};

interface TaleProps {
  readonly place: PlaceId;
  readonly call: Localized;
  readonly picture: VNode;
  /** A second way in. */
  readonly children?: VNode;
}

function Tale({ place, call, picture, children }: TaleProps): VNode {
  const { say } = useLanguage();
  return (
    <section class={`panel tale tale-${place}`}>
      {picture}
      <div class="tale-text">
        <h2>{say(PLACES[place].title)}</h2>
        <p>{say(ABOUT[place])}</p>
        <div class="row">
          <a class="button primary" href={PLACES[place].path}>
            <Icon name={PLACES[place].icon} />
            {say(call)}
          </a>
          {children}
        </div>
      </div>
    </section>
  );
}

/** Every place that has no picture of its own. */
const SIGNPOSTS = keysOf(ABOUT).filter((place) => !['dragon', 'lifeboat', 'arena'].includes(place));

export function Home(): VNode {
  const { say } = useLanguage();
  return (
    <>
      <PageTitle title={say(SITE_NAME)}>
        {say({ ru: 'Три игры и лаборатория шансов', en: 'Three games and a lab for their odds' })}
      </PageTitle>
      <div class="tales">
        <Tale place="dragon" call={{ ru: 'Войти в пещеру', en: 'Enter the cave' }} picture={<DuelPicture />}>
          <a class="button" href={PLACES.dragon.path + BESTIARY_FRAGMENT}>
            <Icon name="game-icons:spell-book" />
            {say({ ru: 'Бестиарий', en: 'Bestiary' })}
          </a>
        </Tale>
        <Tale place="lifeboat" call={{ ru: 'Сесть на вёсла', en: 'Take the oars' }} picture={<LifeboatCover />}>
          <a class="button" href={PLACES.lifeboat.path + VOYAGE_FRAGMENT}>
            <Icon name="game-icons:big-wave" />
            {say({ ru: 'В плавание', en: 'Go on a voyage' })}
          </a>
        </Tale>
        <Tale place="arena" call={{ ru: 'Смотреть бой', en: 'Watch a battle' }} picture={<ArenaCover />}>
          <a class="button" href={PLACES.lab.path + WORKSHOP_FRAGMENT}>
            <Icon name="game-icons:anvil-impact" />
            {say({ ru: 'Свой класс', en: 'Your own class' })}
          </a>
        </Tale>
      </div>
      <ul class="signposts">
        {SIGNPOSTS.map((place) => (
          <li key={place}>
            <a class="card" href={PLACES[place].path}>
              <Icon name={PLACES[place].icon} />
              <strong>{say(PLACES[place].title)}</strong>
              <small>{say(ABOUT[place])}</small>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
