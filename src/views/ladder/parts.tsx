import type { VNode } from 'preact';
import { formatCount } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { newSeed } from '../../engine/random.ts';
import { type ClassId, isClassId } from '../../games/arena/classes.ts';
import { Figure } from '../arena/figure.tsx';
import { useLanguage } from '../language.ts';
import { Icon, type IconName } from '../parts.tsx';
import { PATHS } from './paths.ts';
import type { RankedFighter } from './schemas.ts';

export const CLASS_LOOKS: Readonly<Record<ClassId, { icon: IconName; gift: Localized }>> = {
  paladin: {
    icon: 'game-icons:visored-helm',
    gift: { ru: 'Вдвое больше здоровья и защиты.', en: 'Twice the hp and protection.' },
  },
  warrior: { icon: 'game-icons:battle-axe', gift: { ru: 'Бьёт вдвое сильнее.', en: 'Strikes twice as hard.' } },
  elf: {
    icon: 'game-icons:woman-elf-face',
    gift: {
      ru: 'Бьёт в полтора раза сильнее и уворачивается от ударов.',
      en: 'Strikes 50% harder, and dodges blows.',
    },
  },
};

/** A class's sign on a shield of its colour. */
export function Crest({ of }: { of: string }): VNode | null {
  if (!isClassId(of)) return null;
  return (
    <span class={`crest crest-${of}`}>
      <Icon name={CLASS_LOOKS[of].icon} />
    </span>
  );
}

/** A fighter of this class at full height, in an arched window. */
export function Portrait({ of }: { of: string }): VNode {
  return (
    <span class="portrait">
      <Figure classId={of} />
    </span>
  );
}

export function FighterLink({ id, name }: { id: number; name: string }): VNode {
  return (
    <a class="name" href={PATHS.fighter(id)}>
      {name}
    </a>
  );
}

export function Change({ by }: { by: number }): VNode {
  return <span class={by < 0 ? 'change down' : 'change up'}>({by < 0 ? `−${-by}` : `+${by}`})</span>;
}

/** In UTC, until the page's script puts it in the reader's own time. */
export function Moment({ at }: { at: string }): VNode {
  return <time dateTime={at}>{`${at.slice(0, 10)} ${at.slice(11, 16)} UTC`}</time>;
}

/** New each time that a form is drawn, so that the server knows a double click from a second request. */
export function Ticket(): VNode {
  return <input type="hidden" name="ticket" value={newSeed()} autocomplete="off" />;
}

export function FightButton({ id, label }: { id: number; label: Localized }): VNode {
  const { say } = useLanguage();
  return (
    <form method="post" action={PATHS.fight(id)}>
      <Ticket />
      <button type="submit" class="button primary">
        <Icon name="game-icons:crossed-swords" />
        {say(label)}
      </button>
    </form>
  );
}

/** The button stays hidden until the page's script can make it work. */
export function LinkField({ label, link }: { label: Localized; link: string }): VNode {
  const { say } = useLanguage();
  return (
    <div class="link-field">
      <label class="field">
        {say(label)}
        <input readOnly value={link} autocomplete="off" />
      </label>
      <button type="button" class="button" hidden>
        {say({ ru: 'Скопировать', en: 'Copy' })}
      </button>
      <small role="status" />
    </div>
  );
}

/** The visitor's own fighters. */
export function Stable({ fighters }: { fighters: readonly RankedFighter[] }): VNode | null {
  const { language, say } = useLanguage();
  if (fighters.length === 0) return null;
  return (
    <section class="panel">
      <h2>{say({ ru: 'Ваша дружина', en: 'Your company' })}</h2>
      <ul class="stable">
        {fighters.map(({ id, name, class: classId, rank, rating }) => (
          <li key={id}>
            <Crest of={classId} />
            <p>
              <FighterLink id={id} name={name} />
              <small class="muted">
                {rank === null
                  ? say({ ru: 'на покое', en: 'retired' })
                  : say({
                      ru: `${formatCount(rank, language)}-е место, рейтинг\u00a0${rating}`,
                      en: `rank ${formatCount(rank, language)}, rating\u00a0${rating}`,
                    })}
              </small>
            </p>
            {rank !== null && <FightButton id={id} label={{ ru: 'В бой!', en: 'Fight!' }} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
